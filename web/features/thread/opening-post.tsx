import { can } from '@common/abilities';
import { directionOf } from '@common/direction';
import type { Post } from '@common/schemas/posts';
import { setPostLocked, setPostMuted, setPostPinned, setPostWatched } from '@web/data/api/posts';
import { useForum } from '@web/data/forum-store';
import { useUser } from '@web/data/session';
import { DuplicateButton } from '@web/features/duplicates/duplicate-button';
import { FlagButton } from '@web/features/moderation/flag-button';
import { BylineWithHistory } from '@web/features/history/byline-with-history';
import { BookmarkButton } from '@web/features/posts/bookmark-button';
import { PostBadges } from '@web/features/posts/post-badges';
import { PostControls } from '@web/features/posts/post-controls';
import { PostCounts } from '@web/features/posts/post-counts';
import { SectionLink } from '@web/features/posts/section-link';
import { TagList } from '@web/features/posts/tag-list';
import { PrivateNote } from '@web/features/sections/privacy';
import { HeldNotice } from '@web/features/review/held-notice';
import { useAction } from '@web/shared/errors/use-action';
import { IconButton } from '@web/ui/button';
import { Card } from '@web/ui/card';
import { MuteButton } from '@web/ui/mute-button';
import { usePageTitle } from '@web/ui/page-title';
import { WatchButton } from '@web/ui/watch-button';
import { Lock, LockOpen, Pin, PinOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Readable } from './readable';
import { Writing } from './writing';

function PinButton({ post: { id, isPinned } }: { post: Post }): ReactElement {
  const { run } = useAction(setPostPinned, { failure: 'Failed to change the pin' });
  return (
    <IconButton
      size="sm"
      icon={isPinned ? PinOff : Pin}
      label={isPinned ? 'Unpin post' : 'Pin post'}
      onClick={() => run(id, !isPinned)}
    />
  );
}

function LockButton({ post: { id, isLocked } }: { post: Post }): ReactElement {
  const { run } = useAction(setPostLocked, { failure: 'Failed to change the lock' });
  return (
    <IconButton
      size="sm"
      icon={isLocked ? LockOpen : Lock}
      label={isLocked ? 'Unlock post' : 'Lock post'}
      onClick={() => run(id, !isLocked)}
    />
  );
}

export function OpeningPost({ postId }: { postId: number }): ReactElement | null {
  const post = useForum((state) => state.posts[postId]);
  const body = useForum((state) => state.bodies[postId]?.content);
  const user = useUser();
  const watch = useAction(setPostWatched, { failure: 'Failed to change watching' });
  const mute = useAction(setPostMuted, { failure: 'Failed to change muting' });
  usePageTitle(post?.title);
  if (!post || body === undefined) return null;

  return (
    <Card as="article" aria-label="Post">
      <div className="space-y-4 p-4 sm:p-5">
        <HeldNotice type="post" record={post} />
        <div className="space-y-2">
          <div className="flex flex-wrap items-center gap-x-2">
            <PostBadges post={post} />
            <SectionLink section={post.section} />
          </div>
          <h1
            dir={directionOf(post.title)}
            className="text-xl leading-snug font-semibold tracking-tight wrap-anywhere sm:text-2xl"
          >
            {post.title}
          </h1>
          <PrivateNote sectionId={post.sectionId} />
          <TagList tags={post.tags} />
        </div>
        <BylineWithHistory record={post} />
        <Readable position={0}>
          <Writing record={post} html={body} />
        </Readable>
      </div>
      <div className="flex flex-wrap items-center justify-between gap-x-2 border-t px-1.5 py-1.5 sm:px-2.5">
        {!post.isHeld && <PostCounts post={post} />}
        {user && (
          <div className="ml-auto flex flex-wrap items-center justify-end">
            {!post.isHeld && (
              <>
                <WatchButton
                  isWatching={post.isWatching ?? false}
                  subject="new replies"
                  onChange={(isWatching) => watch.run(postId, isWatching)}
                />
                <MuteButton
                  isMuted={user.mutedPostIds.includes(postId)}
                  subject="this thread"
                  onChange={(isMuted) => mute.run(postId, isMuted)}
                />
                <BookmarkButton post={post} />
                {can(user, 'post.pin', post) && <PinButton post={post} />}
                {can(user, 'post.lock', post) && <LockButton post={post} />}
                <DuplicateButton post={post} />
              </>
            )}
            <FlagButton kind="post" record={post} />
            <PostControls post={post} place="thread" />
          </div>
        )}
      </div>
    </Card>
  );
}
