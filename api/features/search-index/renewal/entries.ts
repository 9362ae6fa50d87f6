import { postRoom } from '@common/live/events';
import { inBatches } from '@api/db/by-size';
import { threadKey } from '@api/db/keys';
import { CommentModel } from '@api/db/models/comment';
import { PostModel } from '@api/db/models/post';
import {
  entryIdsFrom,
  PART,
  SearchEntryModel,
  type AnalysedEntry,
  type SearchEntryRecord,
} from '@api/db/models/search-entry';
import { SearchTaskModel } from '@api/db/models/search-task';
import type { Place } from '@api/db/models/writing';
import { inTurn } from '@api/db/queue';
import { transaction, type Tx } from '@api/db/transaction';
import { KEYS_PER_BATCH, SEARCH_JOB, textTaskId } from '../indexing';
import { analyseAgain, type Text } from './texts';

/** An entry to store under this id, or none if the one that is there must go. */
interface Change extends Place {
  _id: number;
  entry?: AnalysedEntry;
}

const analysisOf = ({ text, keys, wordCount, concordance, spans }: AnalysedEntry): string =>
  JSON.stringify([text, keys, wordCount, concordance, spans]);

/** A new analyser leaves most entries as they are, and reading costs far less than writing. */
async function changesAmong(entries: AnalysedEntry[]): Promise<Change[]> {
  const ids = entries.map(({ _id }) => _id);
  const stored = await SearchEntryModel.find({ _id: { $in: ids } }).lean();
  const analyses = new Map(stored.map((entry) => [entry._id, analysisOf(entry)]));
  return entries
    .filter((entry) => analyses.get(entry._id) !== analysisOf(entry))
    .map((entry) => ({ _id: entry._id, postId: entry.postId, commentId: entry.commentId, entry }));
}

/** The entries of texts that are now cut into fewer passages. */
async function findSurplus(texts: Text[], wantedIds: Set<number>): Promise<Change[]> {
  const $or = texts.map((text) => ({ _id: entryIdsFrom(text, PART.title) }));
  const stored = await SearchEntryModel.find({ $or }, 'postId commentId').lean();
  return stored.filter(({ _id }) => !wantedIds.has(_id));
}

/** In a transaction: what these posts and replies are like now. Those that are gone are left out. */
async function reserveTexts(
  places: Place[],
): Promise<
  Map<string, { editedAt: Date | null; marks: Pick<SearchEntryRecord, 'isHidden' | 'sectionId'> }>
> {
  const inThreads = { _id: { $in: places.map(({ postId }) => postId) } };
  // A write, so that an edit or a deletion on another server conflicts with this transaction.
  await PostModel.updateMany(inThreads, { $inc: { threadWrites: 1 } });
  const posts = await PostModel.find(inThreads, 'editedAt isHidden sectionId').lean();
  const replies = await CommentModel.find(
    { _id: { $in: places.flatMap(({ commentId }) => commentId ?? []) }, isHidden: false },
    'postId editedAt',
  ).lean();

  const marksById = new Map(
    posts.map(({ _id, isHidden, sectionId }) => [_id, { isHidden, sectionId }]),
  );
  return new Map(
    [
      ...posts.map(({ _id, editedAt }) => ({ postId: _id, commentId: null, editedAt })),
      ...replies.map(({ _id, postId, editedAt }) => ({ postId, commentId: _id, editedAt })),
    ].flatMap(({ editedAt, ...place }) => {
      const marks = marksById.get(place.postId);
      return marks ? [[textTaskId(place), { editedAt, marks }]] : [];
    }),
  );
}

/** False, with nothing stored, if one of the texts was edited meanwhile or is still being indexed. */
async function apply(tx: Tx, changes: Change[], texts: Text[]): Promise<boolean> {
  const reserved = await reserveTexts(changes);
  const isEdited = texts.some((text) => {
    const now = reserved.get(textTaskId(text));
    return now && now.editedAt?.getTime() !== text.editedAt?.getTime();
  });
  if (isEdited || (await SearchTaskModel.exists({ _id: { $in: [...reserved.keys()] } })))
    return false;

  const wanted = changes.flatMap((change) => {
    const now = reserved.get(textTaskId(change));
    return now ? { ...change, marks: now.marks } : [];
  });
  await SearchEntryModel.deleteMany({ _id: { $in: wanted.map(({ _id }) => _id) } });
  await SearchEntryModel.insertMany(
    wanted.flatMap(({ entry, marks }) => (entry ? { ...entry, ...marks } : [])),
    { lean: true },
  );
  tx.touch('subjects', ...new Set(wanted.map(({ postId }) => postRoom(postId))));
  return true;
}

async function store(changes: Change[], texts: Text[]): Promise<boolean> {
  // An entry that only goes is as good as a batch: its keys are not known here.
  const sizeOf = ({ entry }: Change): number => entry?.keys.length ?? KEYS_PER_BATCH;
  for await (const batch of inBatches(changes, sizeOf, KEYS_PER_BATCH)) {
    const keys = [...new Set(batch.map(({ postId }) => threadKey(postId)))];
    const write = (): Promise<boolean> => transaction(keys, (tx) => apply(tx, batch, texts));
    if (!(await inTurn([SEARCH_JOB], write))) return false;
  }
  return true;
}

/**
 * Makes the entries of these texts what today's analyser would make. Each is replaced in one step,
 * so searches never miss it. False if that was cut short, and the texts must be read again.
 */
export async function renewEntries(texts: Text[], stopping: AbortSignal): Promise<boolean> {
  if (texts.length === 0) return true;
  const wantedIds = new Set<number>();
  for await (const entries of analyseAgain(texts)) {
    if (stopping.aborted || !(await store(await changesAmong(entries), texts))) return false;
    for (const { _id } of entries) wantedIds.add(_id);
  }
  return store(await findSurplus(texts, wantedIds), texts);
}
