import { LIMITS } from '@common/limits';
import type { LiveEvent } from '@common/live/events';
import type { Comment, CreateCommentInput, UpdateCommentInput } from '@common/schemas/comments';
import type { LikeResult } from '@common/schemas/content';
import { requestResync } from '../events';
import { applyEvents, mergeAnswer, useForum } from '../forum-store';
import { http, type Page } from '../http';
import { socket } from '../socket';

/** A range of reply positions. It excludes `after` and includes `through`. */
export interface ReplyRange {
  after: number;
  /** Infinity if it reaches the end, and so takes in replies yet to come. */
  through: number;
}

const asEvent = (payload: Comment): LiveEvent => ({ name: 'comment:updated', payload });

function asDeletion({ id, postId, rev }: Comment): LiveEvent {
  return { name: 'comment:deleted', payload: { id, postId, rev } };
}

function mergeComment(request: () => Promise<Comment>): Promise<Comment> {
  return mergeAnswer(request, (comment) => [asEvent(comment)]);
}

/**
 * For a write that also changes the post. With no socket to report that, the page is read again.
 */
async function withPostChange<T>(write: Promise<T>): Promise<T> {
  const answer = await write;
  if (!socket.connected) requestResync();
  return answer;
}

export function repliesIn(
  comments: Readonly<Record<number, Comment>>,
  postId: number,
  { after, through }: ReplyRange,
): Comment[] {
  return Object.values(comments)
    .filter((reply) => reply.postId === postId && !reply.isHeld)
    .filter(({ position }) => position > after && position <= through)
    .sort((a, b) => a.position - b.position);
}

/** They have no place among the others, and stand at the thread's end. */
export function heldRepliesIn(
  comments: Readonly<Record<number, Comment>>,
  postId: number,
): Comment[] {
  return Object.values(comments).filter((reply) => reply.postId === postId && reply.isHeld);
}

type Stretch = { limit: number } & ({ after: number } | { before: number });

function rangeOf(stretch: Stretch, { items, next }: Page<Comment>): ReplyRange {
  const [first = 1, last = 0] = [items.at(0)?.position, items.at(-1)?.position];
  return 'after' in stretch
    ? { after: stretch.after, through: next ? last : Infinity }
    : { after: next ? first - 1 : 0, through: stretch.before - 1 };
}

/**
 * Reads a range of replies. A reply in the store that the answer lacks was deleted, and is dropped.
 */
export async function loadReplies(postId: number, stretch: Stretch): Promise<ReplyRange> {
  const before = useForum.getState().comments;
  const page = await mergeAnswer(
    () => http.getPage<Comment>(`/api/posts/${postId}/comments`, { query: stretch }),
    (answer) => {
      const ids = new Set(answer.items.map(({ id }) => id));
      const range = rangeOf(stretch, answer);
      const heldCount = answer.items.filter(({ isHeld }) => isHeld).length;
      const hasAllHeld = range.through === Infinity && heldCount < LIMITS.heldRepliesListed;
      const known = [
        ...repliesIn(before, postId, range),
        ...(hasAllHeld ? heldRepliesIn(before, postId) : []),
      ];
      return [
        ...answer.items.map(asEvent),
        ...known.filter(({ id }) => !ids.has(id)).map(asDeletion),
      ];
    },
  );
  return rangeOf(stretch, page);
}

/** The id of the nearest reply after a position, or before it. */
export async function findReplyId(
  postId: number,
  side: { after: number } | { before: number },
): Promise<number | undefined> {
  const query = { ...side, limit: 1 };
  return (await http.get<Comment[]>(`/api/posts/${postId}/comments`, { query }))[0]?.id;
}

export function loadComment(id: number): Promise<Comment> {
  return mergeComment(() => http.get(`/api/comments/${id}`));
}

export function createComment(
  postId: number,
  body: CreateCommentInput,
  idempotencyKey: string,
  stopRetries: AbortSignal,
): Promise<Comment> {
  const path = `/api/posts/${postId}/comments`;
  return withPostChange(mergeComment(() => http.post(path, { body, idempotencyKey, stopRetries })));
}

export function updateComment(id: number, body: UpdateCommentInput): Promise<Comment> {
  return mergeComment(() => http.put(`/api/comments/${id}`, { body }));
}

export async function deleteComment(comment: Comment, isPermanent: boolean): Promise<void> {
  const { id } = comment;
  const query = { permanent: isPermanent || undefined };
  await withPostChange(http.delete(`/api/comments/${id}`, { query }));
  applyEvents([asDeletion(useForum.getState().comments[id] ?? comment)]);
}

export function setSolution(id: number, isSolution: boolean): Promise<Comment> {
  const call = isSolution ? http.post : http.delete;
  const path = `/api/comments/${id}/solution`;
  return withPostChange(mergeComment(() => call(path, { isRepeatable: true })));
}

export async function setCommentLiked(id: number, isLiked: boolean): Promise<void> {
  const before = useForum.getState().comments[id];
  const { liked, likesCount } = await http.toggle<LikeResult>(`/api/comments/${id}/like`, isLiked);
  // The answer has no `rev`, so it is merged with the old one: a count pushed meanwhile then wins.
  if (before) applyEvents([asEvent({ ...before, likesCount, isLiked: liked })]);
}
