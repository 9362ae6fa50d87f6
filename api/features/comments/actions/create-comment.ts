import { postRoom } from '@common/live/events';
import type { Comment, CreateCommentInput } from '@common/schemas/comments';
import { batched } from '@api/db/batch';
import { isDuplicateKey } from '@api/db/errors';
import { announce } from '@api/db/transaction';
import { HttpError } from '@api/http/errors';
import type { Viewer } from '@api/http/viewer';
import { cleanContent } from '../../posts/actions/input';
import { loadPostSummary } from '../../posts/queries/get-post';
import { requireOpenThread, storeDrafts, type Draft } from './store-drafts';

// Together these keep a shared transaction's event well under MongoDB's 16 MB.
const MOST_SHARING = 40;
const LONGEST_SHARING = 20_000;

const storeWithOthers = batched(storeDrafts, { most: MOST_SHARING });

async function storeAlone(draft: Draft): Promise<Comment> {
  const [comment] = await storeDrafts([draft]);
  if (!comment) throw new Error('A reply was stored with no answer');
  return comment;
}

/** Replies that arrive at once share a transaction. If one is refused, each is tried alone. */
function store(draft: Draft): Promise<Comment> {
  if (draft.input.content.length > LONGEST_SHARING) return storeAlone(draft);
  return storeWithOthers(draft).catch((error: unknown) => {
    // After any other error the transaction may have committed.
    if (error instanceof HttpError || isDuplicateKey(error)) return storeAlone(draft);
    throw error;
  });
}

export async function createComment(
  viewer: Viewer,
  postId: number,
  input: CreateCommentInput,
  idempotencyKey: string | null = null,
): Promise<Comment> {
  const content = cleanContent(input.content, 'Comment content');
  const comment = await store({ viewer, postId, input: { ...input, content }, idempotencyKey });
  return { ...comment, isLiked: false };
}

export async function announceTyping(viewer: Viewer, postId: number): Promise<void> {
  requireOpenThread(viewer, await loadPostSummary(postId));
  await announce((tx) =>
    tx.push(postRoom(postId), 'typing', { postId, username: viewer.username }),
  );
}
