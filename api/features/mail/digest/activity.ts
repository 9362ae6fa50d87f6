import { findCommentsIn } from '@api/access/comments';
import { findPosts } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import type { CommentRecord } from '@api/db/models/comment';
import type { PostRecord } from '@api/db/models/post';
import { SectionModel } from '@api/db/models/section';

/** In a busier forum, digests tell of the threads that were active last. */
const MOST_THREADS = 5_000;
/** Requests are served between the batches of a long read. */
export const RECORDS_PER_READ = 500;

const POST_FIELDS = [
  '_id',
  'title',
  'authorId',
  'sectionId',
  'tagIds',
  'answerState',
  'isLocked',
  'createdAt',
  'lastActivityAt',
] as const;
const REPLY_FIELDS = ['_id', 'postId', 'authorId', 'position', 'createdAt'] as const;

export type Reply = Pick<CommentRecord, (typeof REPLY_FIELDS)[number]>;

export interface ActiveThread extends Pick<PostRecord, (typeof POST_FIELDS)[number]> {
  /** Its section and that one's parent. Watching or muting either applies to it. */
  sectionIds: number[];
  /** Those of the time in question, oldest first. */
  replies: Reply[];
}

/**
 * All that happened in this time, whoever may read it, so that one read serves every digest. The
 * threads with the most replies come first, and of equals the latest comes last.
 */
export async function loadActivity(since: Date, until: Date): Promise<ActiveThread[]> {
  const sections = await SectionModel.find({}, 'parentId').lean();
  const parentIds = new Map(sections.map(({ _id, parentId }) => [_id, parentId]));
  const active = {
    // Naming both values lets MongoDB use the feed's index.
    isPinned: { $in: [true, false] },
    lastActivityAt: { $gt: since },
    createdAt: { $lte: until },
  };
  const posts = await findPosts(FULL_SIGHT, active, { fields: POST_FIELDS.join(' ') })
    .sort({ lastActivityAt: -1, _id: -1 })
    .limit(MOST_THREADS)
    .batchSize(RECORDS_PER_READ);
  const threads = new Map(
    posts.map((post): [number, ActiveThread] => {
      const sectionIds = [post.sectionId, parentIds.get(post.sectionId) ?? post.sectionId];
      return [post._id, { ...post, sectionIds, replies: [] }];
    }),
  );

  const written = { createdAt: { $gt: since, $lte: until } };
  const replies = findCommentsIn(posts, written, REPLY_FIELDS.join(' ')).sort({ createdAt: 1 });
  for await (const reply of replies.batchSize(RECORDS_PER_READ))
    threads.get(reply.postId)?.replies.push(reply);
  return [...threads.values()].reverse().sort((a, b) => b.replies.length - a.replies.length);
}
