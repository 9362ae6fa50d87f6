import { findPosts, firstBatchOfPosts } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import type { Job } from '@api/background/run-jobs';
import { tagsText, type Passage } from '@api/content/passages';
import { inBatches } from '@api/db/by-size';
import { TALLIES_KEY, threadKey } from '@api/db/keys';
import { PostModel, type PostSummary } from '@api/db/models/post';
import { TagModel, TagMoveModel, type TagMoveRecord } from '@api/db/models/tag';
import { announce, transaction, type Tx } from '@api/db/transaction';
import { KEYS_PER_BATCH } from '@api/features/search-index/indexing';
import { indexTags } from '@api/features/search-index/tag-entries';
import { removeUnusedTags } from '@api/features/tags/actions';
import { updateTallies } from '@api/features/tallies/tallies';
import { moveTagWatches } from '@api/features/watches/tag-watches';
import { log } from '@api/system/log';
import { runTask } from '@api/worker/run-task';
import { announceRetagging } from './announce';

// A move stores no progress: it takes whatever posts still have the old tag, so any server can go
// on after a crash. Each transaction leaves the posts, their counts and the search index agreeing.

const JOB = 'tag-moves';
const BATCHES_BEFORE_ANSWER = 5;

interface Retagged {
  post: PostSummary;
  tagIds: number[];
  analysed: Passage;
}

async function retag(posts: PostSummary[], { fromId, toId }: TagMoveRecord): Promise<Retagged[]> {
  const lists = posts.map(({ tagIds }) => [
    ...new Set(tagIds.map((id) => (id === fromId ? toId : id))),
  ]);
  const tags = await TagModel.find({ _id: { $in: [...new Set(lists.flat())] } }, 'name').lean();
  const names = new Map(tags.map(({ _id, name }) => [_id, name]));
  const texts = lists.map((ids) => tagsText(ids.flatMap((id) => names.get(id) ?? [])));
  const passages = await runTask(JOB, 'analyseHeadings', texts);
  return posts.flatMap((post, at) => {
    const [tagIds, analysed] = [lists[at], passages[at]];
    return tagIds && analysed ? { post, tagIds, analysed } : [];
  });
}

/** False if another server has finished the move, or staff have given it another target. */
async function reserveMove({ fromId, toId }: TagMoveRecord): Promise<boolean> {
  const reserved = await TagMoveModel.updateOne({ fromId, toId }, { $inc: { batches: 1 } });
  return reserved.matchedCount > 0;
}

/** A post that has changed since it was read is left to a later batch. */
async function store(tx: Tx, move: TagMoveRecord, batch: Retagged[]): Promise<void> {
  if (!(await reserveMove(move))) return;
  const filter = { _id: { $in: batch.map(({ post }) => post._id) } };
  const now = await findPosts(FULL_SIGHT, filter, { fields: 'rev', evenIfHidden: true });
  const revs = new Map(now.map(({ _id, rev }) => [_id, rev]));
  const unchanged = batch.filter(({ post }) => revs.get(post._id) === post.rev);
  if (unchanged.length === 0) return;

  await PostModel.bulkWrite(
    unchanged.map(({ post, tagIds }) => ({
      updateOne: { filter: { _id: post._id }, update: { $set: { tagIds }, $inc: { rev: 1 } } },
    })),
  );
  await indexTags(new Map(unchanged.map(({ post, analysed }) => [post._id, analysed])));
  await updateTallies(
    tx,
    unchanged.map(({ post }) => post),
    unchanged.map(({ post, tagIds }) => ({ ...post, tagIds })),
  );
}

async function finish(tx: Tx, move: TagMoveRecord): Promise<void> {
  const { fromId, toId } = move;
  if (!(await reserveMove(move))) return;
  if ((await firstBatchOfPosts(FULL_SIGHT, { tagIds: fromId })).length > 0) return;
  await TagMoveModel.deleteOne({ fromId });
  // Someone may have begun to watch it while its posts moved.
  await moveTagWatches(fromId, toId);
  const left = await TagModel.findByIdAndDelete(fromId).lean();
  await removeUnusedTags([toId]);
  if (left) await announceRetagging(tx, left);
}

/** Says whether there may be more to do. */
async function moveBatch(fromId: number): Promise<boolean> {
  const move = await TagMoveModel.findOne({ fromId }).lean();
  if (!move) return false;
  const posts = await firstBatchOfPosts(FULL_SIGHT, { tagIds: fromId });
  if (posts.length === 0) {
    await transaction([TALLIES_KEY], (tx) => finish(tx, move));
    return true;
  }
  const sizeOf = ({ analysed }: Retagged): number => analysed.keys.length;
  for await (const batch of inBatches(await retag(posts, move), sizeOf, KEYS_PER_BATCH)) {
    const keys = [TALLIES_KEY, ...batch.map(({ post }) => threadKey(post._id))];
    await transaction(keys, (tx) => store(tx, move, batch));
  }
  return true;
}

/** Does a small move whole, and leaves the rest of a large one to the job. */
export async function beginMove(fromId: number): Promise<void> {
  try {
    for (let batch = 0; batch < BATCHES_BEFORE_ANSWER; batch++) {
      if (!(await moveBatch(fromId))) return;
    }
    await announce((tx) => tx.touch(`job:${JOB}`));
  } catch (err) {
    // The order is stored, so this is no reason to tell staff that it failed.
    log.warn(
      { err, fromId },
      'Moving a tag’s posts was interrupted, and goes on in the background',
    );
  }
}

/** Takes the moves in turns, so that a large one holds up no other. */
async function continueMoves(stopping: AbortSignal): Promise<void> {
  while (!stopping.aborted) {
    const fromIds = await TagMoveModel.distinct('fromId');
    if (fromIds.length === 0) return;
    for (const fromId of fromIds) await moveBatch(fromId);
  }
}

export const tagMoveJob: Job = { name: JOB, everyMs: 30_000, run: continueMoves };
