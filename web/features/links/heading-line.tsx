import { directionOf } from '@common/direction';
import type { Heading } from '@common/schemas/thread-links';
import { PostBadges } from '@web/features/posts/post-badges';
import { PrivateMark } from '@web/features/sections/privacy';
import type { ReactElement } from 'react';

/** A thread's title and badges, for a row of a list that has the class `group`. */
export function HeadingLine({ thread }: { thread: Heading }): ReactElement {
  return (
    <span className="flex min-w-0 grow flex-wrap items-center gap-x-2 gap-y-1 text-sm">
      <span
        dir={directionOf(thread.title)}
        className="line-clamp-2 min-w-0 grow basis-64 font-medium wrap-anywhere group-hover:text-accent"
      >
        <PrivateMark sectionId={thread.sectionId} className="me-1 align-[-0.125em]" />
        {thread.title}
      </span>
      <PostBadges post={thread} />
    </span>
  );
}
