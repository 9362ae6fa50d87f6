import type { Comment } from '../schemas/comments';
import { without, withRecord, type ForumState } from './state';

export function mergeComment(state: ForumState, incoming: Comment): ForumState {
  const { id, rev } = incoming;
  if (rev <= (state.deletedComments[id] ?? -1)) return state;

  const held = state.comments[id];
  const comment: Comment = {
    ...(held && held.rev > rev ? held : incoming),
    isLiked: incoming.isLiked ?? held?.isLiked,
  };
  return { ...state, comments: withRecord(state.comments, id, comment) };
}

export function mergeCommentViewer(
  state: ForumState,
  { id, isLiked }: { id: number; isLiked: boolean },
): ForumState {
  const held = state.comments[id];
  return held
    ? { ...state, comments: withRecord(state.comments, id, { ...held, isLiked }) }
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
