import type { LostAccess } from './events';
import type { ById, ForumState } from './state';

function keeping<T>(records: ById<T>, isKept: (record: T, id: number) => boolean): ById<T> {
  return Object.fromEntries(
    Object.entries(records).filter(([id, record]) => isKept(record, Number(id))),
  );
}

/** Forgets what can no longer be read. Unlike what is deleted, it may come back unchanged. */
export function forgetLost(
  state: ForumState,
  { lostSectionIds, lostPostIds }: LostAccess,
): ForumState {
  if (lostSectionIds.length + lostPostIds.length === 0) return state;
  const isInSight = ({ id }: { id: number }): boolean => !lostSectionIds.includes(id);
  const posts = keeping(
    state.posts,
    ({ id, sectionId }) => !lostPostIds.includes(id) && isInSight({ id: sectionId }),
  );
  const dropped = Object.keys(state.posts).filter((id) => !(id in posts));
  const lostPosts: ById<true> = {
    ...state.lostPosts,
    ...Object.fromEntries([...lostPostIds, ...dropped].map((id) => [id, true])),
  };
  const isLost = (postId: number): boolean => postId in lostPosts;
  return {
    ...state,
    posts,
    lostPosts,
    bodies: keeping(state.bodies, (_body, postId) => !isLost(postId)),
    comments: keeping(state.comments, ({ postId }) => !isLost(postId)),
    // A notification does not name its section, so after the loss of one they are all read again.
    notifications:
      lostSectionIds.length > 0
        ? {}
        : keeping(state.notifications, ({ postId }) => !lostPostIds.includes(postId ?? 0)),
    sections:
      state.sections
        ?.filter(isInSight)
        .map((main) => ({ ...main, subsections: main.subsections.filter(isInSight) })) ?? null,
  };
}
