import { useForum } from '@web/data/forum-store';
import { PrivateNote } from '@web/features/sections/privacy';
import type { ReactElement } from 'react';

/** Tells someone who writes in a private thread who will read it. */
export function PrivateThreadNote({ postId }: { postId: number }): ReactElement {
  const sectionId = useForum(({ posts }) => posts[postId]?.sectionId);
  return <PrivateNote sectionId={sectionId} />;
}
