import { escapeText } from '@common/html/tree';
import { RichContent } from '@web/features/content/rich-content';
import { AttachmentList } from '@web/features/uploads/attachment-list';
import { copyHtml } from '@web/shared/clipboard/copy-text';
import { Button } from '@web/ui/button';
import { Card, CardHeader } from '@web/ui/card';
import { DiscardDialog } from '@web/ui/discard-dialog';
import { toastError, toastSuccess } from '@web/ui/toast';
import { Copy } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useDraft } from './use-draft';
import { isSameWriting, type Writing } from './writing';

const BLANK: Writing = { content: '', attachments: [] };

function copy({ title, content }: Writing): void {
  const html = title ? `<h2>${escapeText(title)}</h2>${content}` : content;
  if (copyHtml(html)) toastSuccess('Text copied to clipboard!');
  else toastError('Failed to copy text');
}

function withoutQuotes(html: string): string {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  const quotes = body.querySelectorAll('blockquote');
  for (const quote of quotes) quote.remove();
  return quotes.length > 0 ? body.innerHTML : html;
}

const HIDING = {
  quotes: {
    note: 'What it quotes is hidden.',
    rest: (fields: Writing): Writing => ({ ...fields, content: withoutQuotes(fields.content) }),
  },
  all: {
    note: 'It is kept in this browser, and hidden because it holds text from the thread.',
    rest: (): Writing => BLANK,
  },
};

interface KeptDraftProps {
  memberId: number;
  place: string;
  heading: string;
  /** What stays off the screen until it is asked for, because it comes from a thread now out of sight. */
  hides?: keyof typeof HIDING;
}

/** A draft that can no longer be sent, to be read and copied. Nothing, if there is none. */
export function KeptDraft({
  memberId,
  place,
  heading,
  hides,
}: KeptDraftProps): ReactElement | null {
  const [fields, draft] = useDraft(memberId, place, BLANK);
  const [isDiscarding, setIsDiscarding] = useState(false);
  const [isRevealed, setIsRevealed] = useState(false);
  if (!fields.title && !fields.content) return null;
  const hiding = hides && !isRevealed ? HIDING[hides] : null;
  const shown = hiding?.rest(fields) ?? fields;

  function discard(): void {
    setIsDiscarding(false);
    draft.clear();
  }

  return (
    <Card as="section" aria-label={heading}>
      <CardHeader title={heading}>
        <div className="ml-auto flex gap-2">
          <Button size="sm" variant="ghost" onClick={() => setIsDiscarding(true)}>
            Discard
          </Button>
          {[shown.title, shown.content].some(Boolean) && (
            <Button size="sm" icon={Copy} onClick={() => copy(shown)}>
              Copy Text
            </Button>
          )}
        </div>
      </CardHeader>
      <div className="space-y-3 p-4 sm:px-5">
        {shown.title && (
          <p dir="auto" className="font-semibold wrap-anywhere">
            {shown.title}
          </p>
        )}
        {shown.content && <RichContent html={shown.content} />}
        <AttachmentList attachments={shown.attachments} />
        {hiding && !isSameWriting(shown, fields) && (
          <div className="flex items-center justify-between gap-3 text-sm text-muted">
            <p>{hiding.note}</p>
            <Button size="sm" onClick={() => setIsRevealed(true)}>
              Show
            </Button>
          </div>
        )}
      </div>
      {isDiscarding && (
        <DiscardDialog
          title="Discard this text?"
          onDiscard={discard}
          onKeep={() => setIsDiscarding(false)}
        />
      )}
    </Card>
  );
}
