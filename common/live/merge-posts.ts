import type { Post, PostCounts, PostViewerState } from '../schemas/posts';
import { joinMarks } from '../unread';
import { without, withRecord, type ForumState } from './state';

export function countsOf(source: PostCounts): PostCounts {
  const { id, countsRev, likesCount, repliesCount, viewsCount, lastActivityAt } = source;
  const { lastReplyPosition, lastReplyAuthor, missingRanges } = source;
  const replies = { repliesCount, lastReplyPosition, lastReplyAuthor, missingRanges };
  return { id, countsRev, likesCount, viewsCount, ...replies, lastActivityAt };
}

function newerCounts(known: PostCounts | undefined, incoming: PostCounts): PostCounts {
  return countsOf(known && known.countsRev > incoming.countsRev ? known : incoming);
}

function mergeViewerState(
  known: PostViewerState | undefined,
  incoming: PostViewerState,
): PostViewerState {
  const { isLiked = known?.isLiked, isWatching = known?.isWatching } = incoming;
  const { isBookmarked = known?.isBookmarked } = incoming;
  // What was read never becomes unread.
  return { isLiked, isWatching, isBookmarked, ...joinMarks(known ?? {}, incoming) };
}

function newerVersion(known: Post | undefined, incoming: Post): Post {
  if (!known || incoming.rev > known.rev) return incoming;
  if (incoming.rev < known.rev) return known;
  // The same version, though its author or section may have been renamed since.
  return known.isTruncated ? incoming : { ...incoming, content: known.content, isTruncated: false };
}

export function mergePost(state: ForumState, incoming: Post): ForumState {
  const { id, rev } = incoming;
  if (rev <= (state.deletedPosts[id] ?? -1)) return state;

  const known = state.posts[id];
  const post: Post = {
    ...newerVersion(known, incoming),
    ...newerCounts(known ?? state.earlyCounts[id], incoming),
    ...mergeViewerState(known ?? state.earlyViewerStates[id], incoming),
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
  const known = state.posts[id];
  const counts = newerCounts(known ?? state.earlyCounts[id], incoming);
  if (!known) return { ...state, earlyCounts: withRecord(state.earlyCounts, id, counts) };

  // Counts are throttled, so they may arrive after the news that their last replier was renamed.
  const isSameReplier = known.lastReplyAuthor?.id === counts.lastReplyAuthor?.id;
  const { lastReplyAuthor } = isSameReplier ? known : counts;
  const post = { ...known, ...counts, lastReplyAuthor };
  return { ...state, posts: withRecord(state.posts, id, post) };
}

export function mergePostViewer(
  state: ForumState,
  incoming: { id: number } & PostViewerState,
): ForumState {
  const { id } = incoming;
  const known = state.posts[id];
  const viewerState = mergeViewerState(known ?? state.earlyViewerStates[id], incoming);
  return known
    ? { ...state, posts: withRecord(state.posts, id, { ...known, ...viewerState }) }
    : { ...state, earlyViewerStates: withRecord(state.earlyViewerStates, id, viewerState) };
}

export function removePost(
  state: ForumState,
  { id, rev }: { id: number; rev: number },
): ForumState {
  const known = state.posts[id];
  if (rev < (known?.rev ?? state.deletedPosts[id] ?? -1)) return state;
  const removed = {
    ...state,
    posts: without(state.posts, id),
    bodies: without(state.bodies, id),
    deletedPosts: withRecord(state.deletedPosts, id, rev),
  };
  return known ? mergePostViewer(mergePostCounts(removed, known), known) : removed;
}
