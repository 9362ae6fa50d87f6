import type { Post } from '@common/schemas/posts';
import { useShallow } from 'zustand/react/shallow';
import { useForum } from './forum-store';

/** The posts of a list as they are now, without those that have been deleted or gone out of sight. */
export function useHeldPosts(list: Pick<Post, 'id'>[] | null | undefined): Post[] {
  return useForum(useShallow(({ posts }) => list?.flatMap(({ id }) => posts[id] ?? []) ?? []));
}
