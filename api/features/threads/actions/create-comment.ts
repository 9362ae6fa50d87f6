import { postRoom } from '@common/live/events';
import type { Comment, CreateCommentInput } from '@common/schemas/comments';
import { loadPost } from '@api/access/posts';
import { senderOf, type Viewer } from '@api/access/viewer';
import { batched } from '@api/db/batch';
import { isDuplicateKey } from '@api/db/errors';
import { inTurn } from '@api/db/queue';
import { announce } from '@api/db/transaction';
import { screen } from '@api/features/newcomers/screening';
import { indexLaterPassages } from '@api/features/search-index/tasks';
import { HttpError } from '@api/system/http-errors';
import { readContent } from './input';
import { requireOpenThread, storeComments, type NewComment } from './store-comments';

// A shared transaction ends at this many replies, or at this many characters and search keys.
const MOST_SHARING = 40;
const LARGEST_SHARED = 20_000;
/** A larger reply is stored alone, so that ordinary ones never wait behind it. */
const LARGEST_SHARING = 3_000;

function sizeOf({ text }: NewComment): number {
  return text.content.length + text.firstPassage.keys.length;
}

const storeWithOthers = batched(storeComments, {
  most: MOST_SHARING,
  size: { of: sizeOf, most: LARGEST_SHARED },
});

async function storeAlone(reply: NewComment): Promise<Comment> {
  const [comment] = await storeComments([reply]);
  if (!comment) throw new Error('A reply was stored with no answer');
  return comment;
}

/** Replies that arrive at once share a transaction. If one is refused, each is tried alone. */
function store(reply: NewComment): Promise<Comment> {
  // A screened reply is judged by those that its author stored before it.
  if (reply.screening || sizeOf(reply) > LARGEST_SHARING) {
    return inTurn([`replies of ${senderOf(reply.viewer)}`], () => storeAlone(reply));
  }
  return storeWithOthers(reply).catch((error: unknown) => {
    // After any other error the transaction may have committed.
    if (error instanceof HttpError || isDuplicateKey(error)) return storeAlone(reply);
    throw error;
  });
}

export async function createComment(
  viewer: Viewer,
  postId: number,
  input: CreateCommentInput,
  idempotencyKey: string | null = null,
): Promise<Comment> {
  const text = await readContent(viewer, input.content, 'Comment content');
  const screening = await screen(viewer, text.content);
  const comment = await store({ viewer, postId, input, text, screening, idempotencyKey });
  if (text.isLong && !comment.isHeld) await indexLaterPassages({ postId, commentId: comment.id });
  return { ...comment, isLiked: false };
}

export async function announceTyping(viewer: Viewer, postId: number): Promise<void> {
  const post = await loadPost(viewer.sight, postId);
  requireOpenThread(viewer, post);
  await announce((tx) =>
    tx.about(post).push(postRoom(postId), 'typing', { postId, username: viewer.username }),
  );
}
