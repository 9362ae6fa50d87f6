import { useForum } from '@web/data/forum-store';
import { useUser } from '@web/data/session';
import { BylineWithHistory } from '@web/features/history/byline-with-history';
import { HeldNotice } from '@web/features/review/held-notice';
import { postPath, replyAnchor } from '@web/shared/paths/post-path';
import { Badge } from '@web/ui/badge';
import { clsx } from 'clsx';
import { CircleCheck } from 'lucide-react';
import { memo, useRef, useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ParentLink } from './parent-link';
import { pagePositionOf } from './place';
import { Readable } from './readable';
import { ReplyActions } from './reply-actions';
import { ReplyEditor } from './reply-editor';
import { Writing } from './writing';

interface ReplyProps {
  id: number;
  /** Whether the page's address links to this reply. */
  isLinked: boolean;
  isFirstUnread: boolean;
  onAnswer: (id: number) => void;
}

/** Takes its own record from the store, so that an event re-renders one reply and no other. */
export const Reply = memo(function Reply(props: ReplyProps): ReactElement | null {
  const { id, isLinked, isFirstUnread, onAnswer } = props;
  const reply = useForum((state) => state.comments[id]);
  const user = useUser();
  const [isEditing, setIsEditing] = useState(false);
  const article = useRef<HTMLElement>(null);
  if (!reply) return null;

  function stopEditing(): void {
    setIsEditing(false);
    article.current?.focus({ preventScroll: true });
  }

  return (
    <article
      ref={article}
      id={replyAnchor(id)}
      data-position={pagePositionOf(reply)}
      tabIndex={-1}
      className={clsx(
        'group/reply relative space-y-3 px-4 pt-4 pb-2 outline-none sm:px-5',
        isLinked && 'shadow-[inset_3px_0] shadow-accent',
      )}
    >
      {/* The marker takes no room, so that saved scroll positions stay right without it. */}
      {isFirstUnread && (
        <p className="absolute inset-x-0 top-0 flex justify-center border-t border-accent">
          <span className="-mt-2 rounded-full bg-accent px-2 text-[0.6875rem] leading-4 font-medium text-on-accent group-first/reply:mt-0 group-first/reply:rounded-t-none">
            New since your last visit
          </span>
        </p>
      )}
      <BylineWithHistory record={reply}>
        {reply.isAccepted && (
          <Badge tone="success" icon={CircleCheck}>
            ACCEPTED
          </Badge>
        )}
        {!reply.isHeld && (
          <Link
            to={postPath(reply.postId, id)}
            replace
            aria-label={`Link to reply #${reply.position}`}
            title="Link to this reply"
            className="-mr-1 min-w-6 rounded p-1 text-center text-xs text-muted tabular-nums hover:text-ink hover:underline"
          >
            #{reply.position}
          </Link>
        )}
      </BylineWithHistory>
      <div className="space-y-2 sm:pl-12">
        <HeldNotice type="comment" record={reply} />
        {reply.parentId !== null && <ParentLink postId={reply.postId} parentId={reply.parentId} />}
        {isEditing && user ? (
          <ReplyEditor reply={reply} user={user} onClose={stopEditing} />
        ) : (
          <>
            <Readable position={reply.isHeld ? null : reply.position}>
              <Writing record={reply} html={reply.content} />
            </Readable>
            <ReplyActions
              reply={reply}
              onAnswer={() => onAnswer(id)}
              onEdit={() => setIsEditing(true)}
            />
          </>
        )}
      </div>
    </article>
  );
});
