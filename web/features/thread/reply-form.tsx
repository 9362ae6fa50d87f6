import { LIMITS } from '@common/limits';
import type { Attachment } from '@common/schemas/content';
import type { User } from '@common/schemas/users';
import { createComment } from '@web/data/api/comments';
import { useForum } from '@web/data/forum-store';
import { RichEditor } from '@web/features/editor/rich-editor';
import { useDraft } from '@web/features/editor/use-draft';
import { useAction } from '@web/features/errors/use-action';
import { postPath } from '@web/features/posts/post-path';
import { useComposer } from '@web/features/posts/use-composer';
import { AttachmentPicker } from '@web/features/uploads/attachment-picker';
import { Button, IconButton } from '@web/ui/button';
import { Card } from '@web/ui/card';
import { toastSuccess } from '@web/ui/toast';
import { Send, X } from 'lucide-react';
import { useImperativeHandle, useRef, useState, type ReactElement, type Ref } from 'react';
import { useNavigate } from 'react-router-dom';
import { ParentLink } from './parent-link';
import { participantsOf } from './participants';
import { useTypingAnnouncer } from './use-typing-announcer';

export interface ReplyFormHandle {
  answer: (parentId: number) => void;
  quote: (html: string, username: string) => void;
}

const BLANK: { content: string; parentId: number; attachments: Attachment[] } = {
  content: '',
  parentId: 0,
  attachments: [],
};

interface ReplyFormProps {
  ref: Ref<ReplyFormHandle>;
  postId: number;
  user: User;
}

export function ReplyForm({ ref, postId, user }: ReplyFormProps): ReactElement {
  const navigate = useNavigate();
  const { draft, updateDraft, clearDraft, sendingKey } = useDraft(
    user.id,
    `reply:${postId}`,
    BLANK,
  );
  const { editor, picker, readContent, uploadFiles } = useComposer();
  const announceTyping = useTypingAnnouncer(postId);
  const [sentCount, setSentCount] = useState(0);
  const heading = useRef<HTMLHeadingElement>(null);
  // A reply that was deleted meanwhile can no longer be answered.
  const parentId = useForum(({ deletedComments }) =>
    draft.parentId === 0 || draft.parentId in deletedComments ? null : draft.parentId,
  );

  useImperativeHandle(ref, () => ({
    answer: (id) => {
      updateDraft({ parentId: id });
      heading.current?.scrollIntoView();
      editor.current?.focus();
    },
    quote: (html, username) => {
      heading.current?.scrollIntoView();
      editor.current?.insertQuote(html, username);
    },
  }));

  async function publish(): Promise<void> {
    const content = await readContent();
    if (!content) return;
    const body = { content, parentId, attachments: await uploadFiles() };
    const reply = await createComment(postId, body, sendingKey());
    editor.current?.reset();
    clearDraft();
    setSentCount(sentCount + 1);
    toastSuccess('Comment posted');
    await navigate(postPath(postId, reply.id), { replace: true });
  }
  const submit = useAction(publish, { failure: 'Failed to post comment' });

  return (
    <Card as="section" aria-label="Your reply" className="space-y-3 p-4 sm:px-5">
      <div className="flex min-h-8 flex-wrap items-center gap-x-3">
        <h2 ref={heading} className="font-semibold">
          Your Reply
        </h2>
        {parentId !== null && (
          <div className="flex min-w-0 items-center gap-1">
            <ParentLink postId={postId} parentId={parentId} />
            <IconButton
              icon={X}
              size="sm"
              label="Reply to the thread instead"
              onClick={() => updateDraft({ parentId: 0 })}
            />
          </div>
        )}
      </div>
      <RichEditor
        ref={editor}
        label="Reply"
        participants={() => participantsOf(postId, user.id)}
        initialHtml={draft.content}
        onChange={(content) => {
          updateDraft({ content });
          if (content) announceTyping();
        }}
        isSending={submit.isBusy}
        onSubmit={submit.run}
      />
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0 flex-1">
          <AttachmentPicker
            key={sentCount}
            ref={picker}
            autoStart
            max={LIMITS.replyAttachments}
            value={draft.attachments}
            onChange={(attachments) => updateDraft({ attachments })}
          />
        </div>
        <Button
          variant="primary"
          icon={Send}
          disabled={!draft.content}
          isBusy={submit.isBusy}
          onClick={() => submit.run()}
        >
          Post Reply
        </Button>
      </div>
    </Card>
  );
}
