import { isPostGone } from '@common/live/state';
import type { Post } from '@common/schemas/posts';
import { useShallow } from 'zustand/react/shallow';
import { useForum } from './forum-store';

/** The posts of a list as they are now, without those that have been deleted, held or gone out of sight. */
export function useListedPosts(list: Pick<Post, 'id'>[] | null | undefined): Post[] {
  return useForum(
    useShallow(({ posts }) =>
      (list ?? []).flatMap(({ id }) => posts[id] ?? []).filter(({ isHeld }) => !isHeld),
    ),
  );
}

/** Signing in or out empties the store, so a list counts as loading until it is read again. */
export function useIsListStored(list: Pick<Post, 'id'>[] | undefined): boolean {
  return useForum(
    (state) => list?.every(({ id }) => id in state.posts || isPostGone(state, id)) ?? false,
  );
}
