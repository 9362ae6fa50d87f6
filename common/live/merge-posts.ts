import type { Post, PostCounts, PostViewerState } from '../schemas/posts';
import { joinMarks } from '../unread';
import { without, withRecord, type ForumState } from './state';

export function countsOf(source: PostCounts): PostCounts {
  const { id, countsRev, likesCount, repliesCount, viewsCount } = source;
  const { lastReplyPosition, lastActivityAt } = source;
  return { id, countsRev, likesCount, repliesCount, viewsCount, lastReplyPosition, lastActivityAt };
}

function newerCounts(held: PostCounts | undefined, incoming: PostCounts): PostCounts {
  return countsOf(held && held.countsRev > incoming.countsRev ? held : incoming);
}

function mergeViewerState(
  held: PostViewerState | undefined,
  incoming: PostViewerState,
): PostViewerState {
  const { isLiked = held?.isLiked, isWatching = held?.isWatching } = incoming;
  // What was read never becomes unread.
  return { isLiked, isWatching, ...joinMarks(held ?? {}, incoming) };
}

function newerVersion(held: Post | undefined, incoming: Post): Post {
  if (!held || incoming.rev > held.rev) return incoming;
  if (incoming.rev < held.rev) return held;
  // The same version, though its author or section may have been renamed since.
  return held.isTruncated ? incoming : { ...incoming, content: held.content, isTruncated: false };
}

export function mergePost(state: ForumState, incoming: Post): ForumState {
  const { id, rev } = incoming;
  if (rev <= (state.deletedPosts[id] ?? -1)) return state;

  const held = state.posts[id];
  const post: Post = {
    ...newerVersion(held, incoming),
    ...newerCounts(held ?? state.earlyCounts[id], incoming),
    ...mergeViewerState(held ?? state.earlyViewerStates[id], incoming),
    // A match belongs to one search, not to the post.
    match: undefined,
    // Only reads have it, and no event would keep it right.
    duplicateOfId: undefined,
  };
  const hasNewerBody = !incoming.isTruncated && rev > (state.bodies[id]?.rev ?? -1);
  return {
    ...state,
    posts: withRecord(state.posts, id, post),
    bodies: hasNewerBody
      ? withRecord(state.bodies, id, { rev, content: incoming.content })
      : state.bodies,
    lostPosts: without(state.lostPosts, id),
    earlyCounts: without(state.earlyCounts, id),
    earlyViewerStates: without(state.earlyViewerStates, id),
  };
}

export function mergePostCounts(state: ForumState, incoming: PostCounts): ForumState {
  const { id } = incoming;
  const held = state.posts[id];
  const counts = newerCounts(held ?? state.earlyCounts[id], incoming);
  return held
    ? { ...state, posts: withRecord(state.posts, id, { ...held, ...counts }) }
    : { ...state, earlyCounts: withRecord(state.earlyCounts, id, counts) };
}

export function mergePostViewer(
  state: ForumState,
  incoming: { id: number } & PostViewerState,
): ForumState {
  const { id } = incoming;
  const held = state.posts[id];
  const viewerState = mergeViewerState(held ?? state.earlyViewerStates[id], incoming);
  return held
    ? { ...state, posts: withRecord(state.posts, id, { ...held, ...viewerState }) }
    : { ...state, earlyViewerStates: withRecord(state.earlyViewerStates, id, viewerState) };
}

export function removePost(
  state: ForumState,
  { id, rev }: { id: number; rev: number },
): ForumState {
  const held = state.posts[id];
  if (rev < (held?.rev ?? state.deletedPosts[id] ?? -1)) return state;
  const removed = {
    ...state,
    posts: without(state.posts, id),
    bodies: without(state.bodies, id),
    deletedPosts: withRecord(state.deletedPosts, id, rev),
  };
  return held ? mergePostViewer(mergePostCounts(removed, held), held) : removed;
}
