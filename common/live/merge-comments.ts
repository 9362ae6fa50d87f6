import type { Comment } from '../schemas/comments';
import { without, withRecord, type ForumState } from './state';

export function mergeComment(state: ForumState, incoming: Comment): ForumState {
  const { id, rev } = incoming;
  if (rev <= (state.deletedComments[id] ?? -1)) return state;

  const known = state.comments[id];
  const comment: Comment = {
    ...(known && known.rev > rev ? known : incoming),
    isLiked: incoming.isLiked ?? known?.isLiked,
  };
  return { ...state, comments: withRecord(state.comments, id, comment) };
}

export function mergeCommentViewer(
  state: ForumState,
  { id, isLiked }: { id: number; isLiked: boolean },
): ForumState {
  const known = state.comments[id];
  return known
    ? { ...state, comments: withRecord(state.comments, id, { ...known, isLiked }) }
    : state;
}

export function removeComment(
  state: ForumState,
  { id, rev }: { id: number; rev: number },
): ForumState {
  if (rev < (state.comments[id]?.rev ?? state.deletedComments[id] ?? -1)) return state;
  return {
    ...state,
    comments: without(state.comments, id),
    deletedComments: withRecord(state.deletedComments, id, rev),
  };
}
