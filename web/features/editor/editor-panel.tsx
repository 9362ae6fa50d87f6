import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type MouseEvent,
  type ReactElement,
} from 'react';
import { RichContent } from '@web/features/content/rich-content';
import { goToEnd, insertQuote } from './commands/insert';
import { linkAtCaret, setLink } from './commands/marks';
import './editor.css';
import type { RichEditorHandle } from './handle';
import { MentionList } from './mention-list';
import { completeMention } from './session/mention';
import { ImagePicker } from './toolbar/image-picker';
import { LinkBar } from './toolbar/link-bar';
import { ModeSwitch } from './toolbar/mode-switch';
import { Toolbar } from './toolbar/toolbar';
import { useSession } from './use-session';

interface EditorPanelProps {
  label: string;
  initialHtml: string;
  placeholder: string;
  isSending: boolean;
  onChange?: (html: string) => void;
  onSubmit?: () => void;
  onReady: (editor: RichEditorHandle | null) => void;
}

export function EditorPanel(props: EditorPanelProps): ReactElement {
  const { label, initialHtml, placeholder, isSending, onChange, onSubmit, onReady } = props;
  const page = useRef<HTMLDivElement>(null);
  const filePicker = useRef<HTMLInputElement>(null);
  const [preview, setPreview] = useState<string | null>(null);
  const [editedLink, setEditedLink] = useState<string | null>(null);

  const { session, status } = useSession(page, {
    label,
    placeholder,
    html: initialHtml,
    onChange: (html) => onChange?.(html),
    onSubmit: () => onSubmit?.(),
    onAsk: (what) =>
      what === 'image' ? filePicker.current?.click() : setEditedLink(linkAtCaret()),
  });

  useEffect(() => {
    if (!session) return;
    function showEditor(): void {
      setPreview(null);
      // At once, not at the next render: what is hidden cannot take the focus.
      page.current?.removeAttribute('hidden');
    }
    onReady({
      getHtml: () => session.getHtml(),
      reset(html = '') {
        showEditor();
        session.reset(html);
      },
      focus() {
        showEditor();
        session.list.restoreSelection();
      },
      insertQuote(html, username) {
        showEditor();
        session.change((list) => insertQuote(list, html, username));
      },
    });
    return () => onReady(null);
  }, [session, onReady]);

  // What is inert loses the focus, so it is given back.
  const hadFocus = useRef(false);
  useLayoutEffect(() => {
    if (!isSending && hadFocus.current) session?.list.restoreSelection();
    hadFocus.current = isSending && !!session?.list.hasFocus();
  }, [isSending, session]);

  function closeLinkBar(address: string | null): void {
    setEditedLink(null);
    session?.change((list) => {
      if (address !== null) setLink(list, address);
    });
  }

  function writeBelow(event: MouseEvent): void {
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    session?.change(goToEnd);
  }

  const { mention } = status;
  return (
    <div
      role="group"
      aria-label={`${label} editor`}
      aria-busy={!session || isSending}
      inert={isSending}
      className="rich-editor"
    >
      <div className="editor-head">
        <div className="flex items-start gap-1 p-1">
          <Toolbar
            status={status}
            isDisabled={!session || preview !== null}
            onAction={(action) => session?.perform(action)}
          />
          <ModeSwitch
            isPreview={preview !== null}
            onEdit={() => setPreview(null)}
            onPreview={() => void session?.getHtml().then(setPreview)}
          />
        </div>
        {editedLink !== null && <LinkBar initialAddress={editedLink} onClose={closeLinkBar} />}
      </div>

      <div
        ref={page}
        hidden={preview !== null}
        onMouseDown={writeBelow}
        className="editor-page rich-text"
      />
      {preview !== null && (
        <div className="editor-page">
          {preview ? (
            <RichContent html={preview} />
          ) : (
            <p className="text-muted">Nothing to preview</p>
          )}
        </div>
      )}

      {mention && (
        <MentionList
          mention={mention}
          onPick={(username) => session?.change(() => completeMention(mention, username))}
        />
      )}
      <ImagePicker ref={filePicker} onPick={(files) => session?.addImages(files)} />
    </div>
  );
}
