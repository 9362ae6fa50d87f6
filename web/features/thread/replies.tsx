import { formatNumber } from '@common/numbers';
import { useForum } from '@web/data/forum-store';
import { LoadFailure } from '@web/shared/errors/load-failure';
import { replyIdIn } from '@web/shared/paths/post-path';
import { Card, CardHeader } from '@web/ui/card';
import { Loading } from '@web/ui/spinner';
import { use, useCallback, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { EarlierReplies, LaterReplies } from './more-replies';
import { OpenThreadContext } from './open-thread';
import { Reply } from './reply';
import { ReplyArea } from './reply-area';
import { TypingLine } from './typing-line';
import { MarkAllRead, SkippedReplies } from './unread-replies';
import { useReplies } from './use-replies';

function RepliesHeader({ postId }: { postId: number }): ReactElement {
  const count = useForum(({ posts }) => posts[postId]?.repliesCount ?? 0);
  return (
    <CardHeader title={`Replies (${formatNumber(count)})`}>
      <div className="-mr-2.5 flex">
        <MarkAllRead postId={postId} />
      </div>
    </CardHeader>
  );
}

export function Replies({ postId }: { postId: number }): ReactElement {
  const { replyWindow, range, ids, firstUnreadId, error, reload } = useReplies(postId);
  const isDuplicate = useForum(({ posts }) => posts[postId]?.isDuplicate);
  const isHeld = useForum(({ posts }) => posts[postId]?.isHeld);
  const linkedId = replyIdIn(useLocation().hash);
  const replyBox = use(OpenThreadContext)?.replyBox;
  const answer = useCallback((parentId: number) => replyBox?.answer(parentId), [replyBox]);

  return (
    <>
      <Card as="section" aria-label="Replies" hidden={isHeld && range !== null && ids.length === 0}>
        <RepliesHeader postId={postId} />
        {!range && !error && <Loading label="Loading replies..." />}
        {!range && error !== undefined && (
          <LoadFailure title="Failed to load replies" error={error} onRetry={reload} />
        )}
        {range && range.after > 0 && <EarlierReplies replyWindow={replyWindow} firstId={ids[0]} />}
        {range?.after === 0 && range.through === Infinity && ids.length === 0 && (
          <p className="px-4 py-8 text-center text-sm text-muted">
            {isDuplicate ? 'No replies.' : 'No replies yet. Be the first to respond!'}
          </p>
        )}
        {/* CSS containment keeps typing in the reply box from repainting every reply. */}
        <div className="divide-y contain-content">
          {ids.map((id) => (
            <Reply
              key={id}
              id={id}
              isLinked={id === linkedId}
              isFirstUnread={id === firstUnreadId}
              onAnswer={answer}
            />
          ))}
        </div>
        {range && range.through < Infinity && (
          <LaterReplies replyWindow={replyWindow} postId={postId} />
        )}
        {range && <SkippedReplies postId={postId} range={range} />}
      </Card>
      {range && (
        <div className="-mt-4">
          <TypingLine postId={postId} />
          <ReplyArea postId={postId} />
        </div>
      )}
    </>
  );
}
