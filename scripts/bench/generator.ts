import mongoose from 'mongoose';
import { DAY_MS } from '@common/durations';
import { reserveIds } from '@api/db/ids';
import { CommentModel } from '@api/db/models/comment';
import { LikeModel } from '@api/db/models/like';
import { PostModel } from '@api/db/models/post';
import { SearchEntryModel } from '@api/db/models/search-entry';
import { transaction } from '@api/db/transaction';
import { updateTallies } from '@api/features/tallies/tallies';
import { createCast, createCustomers } from './generator/cast';
import { attach, sampleLog, sampleScreenshot, type SampleFile } from './generator/files';
import { Random } from './generator/random';
import { generateThread, THREAD_LIFE_MS, type GeneratedThread } from './generator/thread';

interface ForumSize {
  posts: number;
  replies: number;
  /** By default one for every twenty posts. */
  members?: number;
  seed?: number;
  /** Called with the number of posts just written. */
  onProgress?: (posts: number) => void;
}

export interface GeneratedForum {
  oldestPost: { id: number; title: string };
  /** It has 5,000 replies, or a tenth of all replies if that is fewer. */
  longThreadId: number;
  memberIds: number[];
}

const LONG_THREAD = 5_000;
const POSTS_A_BATCH = 500;
// One thread in so many is private, one has a log, and another a screenshot.
const PRIVATE_EVERY = 20;
const FILE_EVERY = 401;
/** Of the threads that have no reply, which are about a sixth. */
const HELD_EVERY = 80;
const HISTORY_MS = 5 * 365 * DAY_MS;
const FILLED = [PostModel, CommentModel, LikeModel, SearchEntryModel];

/** Most threads get a few replies, some get dozens, and one is very long. */
function spreadReplies({ posts, replies }: ForumSize, longAt: number, random: Random): number[] {
  const long = Math.min(LONG_THREAD, Math.floor(replies / 10));
  const counts = Array.from({ length: posts }, (_, at) => (at === longAt ? long : 0));
  for (let left = replies - long; left > 0;) {
    const at = random.between(0, posts - 1);
    if (at === longAt && posts > 1) continue;
    const burst = Math.min(left, 1 + random.rank(random.chance(0.02) ? 60 : 4));
    counts[at] = (counts[at] ?? 0) + burst;
    left -= burst;
  }
  return counts;
}

async function insert(model: { collection: { name: string } }, records: object[]): Promise<void> {
  if (records.length === 0) return;
  const collection = mongoose.connection.collection(model.collection.name);
  await collection.insertMany(records, { ordered: false });
}

async function write(threads: GeneratedThread[], screenshot: SampleFile): Promise<void> {
  const posts = threads.map((thread) => thread.post);
  await Promise.all(
    posts.map(async (post) => {
      if (post._id % FILE_EVERY === 2) await attach(post, sampleLog(post._id));
      if (post._id % FILE_EVERY === 3) await attach(post, screenshot);
    }),
  );
  await Promise.all([
    insert(PostModel, posts),
    insert(
      CommentModel,
      threads.flatMap((thread) => thread.comments),
    ),
    insert(
      LikeModel,
      threads.flatMap((thread) => thread.likes),
    ),
    insert(
      SearchEntryModel,
      threads.flatMap((thread) => thread.entries),
    ),
    transaction([], (tx) => updateTallies(tx, [], posts)),
  ]);
}

/**
 * Fills the open database, which must have no posts and no server running on it, with sample
 * threads. One seed and size give the same text every time; the dates end today. The oldest
 * and the longest thread are public. The attachments are indexed by the first server to run.
 */
export async function generateForum(size: ForumSize): Promise<GeneratedForum> {
  const { posts, replies, members = Math.ceil(posts / 20) + 10, seed = 1, onProgress } = size;
  if (await PostModel.exists({})) throw new Error('The generator needs a database with no posts.');

  const random = new Random(seed);
  const cast = await createCast(members);
  const customers = await createCustomers(cast);
  const screenshot = await sampleScreenshot();
  const longAt = Math.floor(posts / 2);
  const firstPostId = await reserveIds(PostModel.collection.name, posts);
  let firstReplyId = await reserveIds(CommentModel.collection.name, replies);
  const startedAt = Date.now() - THREAD_LIFE_MS - HISTORY_MS;

  // Building an index once at the end is several times faster than keeping it up on the way.
  for (const model of FILLED) await model.collection.dropIndexes();
  let batch: GeneratedThread[] = [];
  let unanswered = 0;
  for (const [at, count] of spreadReplies(size, longAt, random).entries()) {
    const createdAt = new Date(startedAt + (HISTORY_MS * at) / posts);
    const mayHide = at !== 0 && at !== longAt;
    const isHeld = mayHide && count === 0 && unanswered++ % HELD_EVERY === 0;
    const customer = mayHide && at % PRIVATE_EVERY === 0 ? random.pick(customers) : undefined;
    const plan = { postId: firstPostId + at, firstReplyId, replies: count, createdAt, isHeld };
    batch.push(generateThread(plan, { ...cast, ...customer }, random));
    firstReplyId += count;
    if (batch.length < POSTS_A_BATCH && at < posts - 1) continue;
    await write(batch, screenshot);
    onProgress?.(batch.length);
    batch = [];
  }
  await Promise.all(FILLED.map((model) => model.createIndexes()));

  const { title } = await PostModel.findById(firstPostId).orFail().lean();
  const oldestPost = { id: firstPostId, title };
  return { oldestPost, longThreadId: firstPostId + longAt, memberIds: cast.memberIds };
}
