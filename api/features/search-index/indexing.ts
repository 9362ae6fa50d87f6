import { randomUUID } from 'node:crypto';
import { HOUR_MS } from '@common/durations';
import type { Passage } from '@api/content/passages';
import type { Opening } from '@api/content/prepare';
import type { PostPlace } from '@api/db/models/post';
import {
  entriesOfThread,
  entryId,
  entryIdsFrom,
  PART,
  SearchEntryModel,
  toEntry,
  type SearchEntryRecord,
} from '@api/db/models/search-entry';
import { SearchTaskModel, type SearchTaskRecord } from '@api/db/models/search-task';
import type { Place } from '@api/db/models/writing';
import type { Tx } from '@api/db/transaction';

// What a write does for search, in its own transaction. That is never more than a title, tags and
// one passage; anything larger is left as a task for tasks.ts.

export const SEARCH_JOB = 'search';
/** A task that has made no progress for this long belonged to a server that died. */
export const TASK_LEASE_MS = 15_000;
/** MongoDB indexes this many keys in a few hundredths of a second. */
export const KEYS_PER_BATCH = 6_000;
/** Marking more passages than this can take seconds, and undoing it as long again. */
const LARGE_THREAD = 50;
/** So a large thread is marked only after this time, in which it is often restored or erased. */
const SECOND_THOUGHTS_MS = HOUR_MS;

/** What a write says of a post or reply. What it leaves out stays as it is. */
export interface Indexed extends Place {
  authorId: number;
  sectionId: number;
  /** A held post is indexed too, so that approving it only changes a mark. */
  isHidden?: boolean;
  title?: Passage;
  tags?: Passage;
  text?: Opening;
}

export const textTaskId = ({ postId, commentId }: Place): string =>
  commentId === null ? `post ${postId}` : `reply ${commentId}`;

export const filesTaskId = (place: Place): string => `files of ${textTaskId(place)}`;

export const threadTaskId = (postId: number): string => `thread ${postId}`;

/** The request that adds to the index goes on with its task. Taking away is left to the job. */
function newTask(
  { postId, commentId }: Place,
  kind: SearchTaskRecord['kind'],
  isLeftToJob: boolean,
): Omit<SearchTaskRecord, '_id'> {
  const dueAt = new Date(Date.now() + (isLeftToJob ? 0 : TASK_LEASE_MS));
  return {
    postId,
    commentId,
    kind,
    sectionId: null,
    nextPart: PART.second,
    turn: randomUUID(),
    dueAt,
  };
}

export function entriesOf({ title, tags, text, ...place }: Indexed): SearchEntryRecord[] {
  const { sectionId, isHidden = false } = place;
  return [
    title && toEntry(place, PART.title, title),
    tags?.wordCount ? toEntry(place, PART.tags, tags) : undefined,
    text && toEntry(place, PART.first, text.firstPassage),
  ].flatMap((entry) => (entry ? { ...entry, sectionId, isHidden } : []));
}

export async function indexNew(tx: Tx, writings: Indexed[]): Promise<void> {
  await SearchEntryModel.insertMany(writings.flatMap(entriesOf), { lean: true });
  const long = writings.filter(({ text }) => text?.isLong);
  if (long.length === 0) return;
  await SearchTaskModel.insertMany(
    long.map((place) => ({ _id: textTaskId(place), ...newTask(place, 'passages', false) })),
  );
  tx.touch(`job:${SEARCH_JOB}`);
}

/** Replaces any task that is under way, and starts one if there are passages to add or remove. */
async function renewLaterPassages(tx: Tx, place: Place, isLong: boolean): Promise<void> {
  const upsert =
    isLong || Boolean(await SearchEntryModel.exists({ _id: entryIdsFrom(place, PART.second) }));
  const { matchedCount } = await SearchTaskModel.updateOne(
    { _id: textTaskId(place) },
    newTask(place, 'passages', !isLong),
    { upsert },
  );
  if (upsert || matchedCount > 0) tx.touch(`job:${SEARCH_JOB}`);
}

export async function indexEdit(tx: Tx, writing: Indexed): Promise<void> {
  const { title, tags, text } = writing;
  const parts = [title && PART.title, tags && PART.tags, text && PART.first];
  const ids = parts.filter((part) => part !== undefined).map((part) => entryId(writing, part));
  await SearchEntryModel.deleteMany({ _id: { $in: ids } });
  await SearchEntryModel.insertMany(entriesOf(writing), { lean: true });
  if (text) await renewLaterPassages(tx, writing, text.isLong);
}

export async function unindexReply(tx: Tx, place: Place): Promise<void> {
  await SearchEntryModel.deleteOne({ _id: entryId(place, PART.first) });
  await renewLaterPassages(tx, place, false);
}

/** Searches pass over the entries of a text's files from now on. Those still attached are read again. */
export async function dropFilesLater(tx: Tx, place: Place): Promise<void> {
  const task = newTask(place, 'files', true);
  await SearchTaskModel.updateOne({ _id: filesTaskId(place) }, task, { upsert: true });
  tx.touch(`job:${SEARCH_JOB}`);
}

async function isLargeThread(postId: number): Promise<boolean> {
  return Boolean(await SearchEntryModel.exists(entriesOfThread(postId)).skip(LARGE_THREAD));
}

/**
 * For a post that is hidden, shown or moved. Until all its entries say so, searches leave the
 * thread out by its id for those who must not find it.
 */
export async function markThread(tx: Tx, post: PostPlace & { isHidden: boolean }): Promise<void> {
  const { _id: postId, sectionId, isHidden } = post;
  const task = newTask({ postId, commentId: null }, isHidden ? 'hide' : 'show', isHidden);
  if (isHidden && (await isLargeThread(postId))) {
    task.dueAt = new Date(Date.now() + SECOND_THOUGHTS_MS);
  }
  await SearchTaskModel.updateOne(
    { _id: threadTaskId(postId) },
    { ...task, sectionId },
    { upsert: true },
  );
  tx.touch(`job:${SEARCH_JOB}`, 'subjects');
}

/** For a post that is erased. This ends the thread's other tasks, so that none competes with it. */
export async function unindexThread(tx: Tx, postId: number): Promise<void> {
  await SearchTaskModel.deleteMany({ postId });
  const task = newTask({ postId, commentId: null }, 'erase', false);
  await SearchTaskModel.create({ _id: threadTaskId(postId), ...task });
  tx.touch(`job:${SEARCH_JOB}`);
}
