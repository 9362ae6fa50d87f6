import { StagedRecordModel, type StagedRecord } from '@api/db/models/staged-record';
import type { SourceRecord } from '../source';

// The whole source is read into the database before the forum is touched. So a broken file changes
// nothing, and replies from several files can be written in the order of their dates.

type Kind = SourceRecord['kind'];
type Of<K extends Kind> = Extract<SourceRecord, { kind: K }>;

/** Small enough for a transaction that members' writes never wait long for. */
const BATCH_RECORDS = 100;
const BATCH_CHARACTERS = 100_000;

async function* inBatches<T extends SourceRecord>(records: AsyncIterable<T>): AsyncGenerator<T[]> {
  let [batch, characters]: [T[], number] = [[], 0];
  for await (const record of records) {
    batch.push(record);
    characters += record.kind === 'member' ? 0 : record.html.length;
    if (batch.length < BATCH_RECORDS && characters < BATCH_CHARACTERS) continue;
    yield batch;
    [batch, characters] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

export async function clearStaging(): Promise<void> {
  await StagedRecordModel.deleteMany({});
}

/** Of two records with one key, the later stays. */
export async function stage(
  records: AsyncIterable<SourceRecord>,
  onBatch: (size: number) => void,
): Promise<void> {
  for await (const batch of inBatches(records)) {
    const writes = batch.map((record) => {
      const { key: _id, kind, createdAt } = record;
      const solutionKey = kind === 'post' ? record.solutionKey : null;
      const replacement: StagedRecord = { _id, kind, createdAt, solutionKey, record };
      return { replaceOne: { filter: { _id }, replacement, upsert: true } };
    });
    await StagedRecordModel.bulkWrite(writes, { skipValidation: true });
    onBatch(batch.length);
  }
}

export function countStaged(kind: Kind): Promise<number> {
  return StagedRecordModel.countDocuments({ kind });
}

async function* oldestFirst<K extends Kind>(kind: K): AsyncGenerator<Of<K>> {
  const staged = StagedRecordModel.find({ kind }).sort({ createdAt: 1, _id: 1 });
  for await (const { record } of staged.lean<StagedRecord<Of<K>>[]>().cursor({ batchSize: 500 }))
    yield record;
}

export function stagedBatches<K extends Kind>(kind: K): AsyncIterable<Of<K>[]> {
  return inBatches(oldestFirst(kind));
}

export async function stagedMembers(keys: string[]): Promise<Map<string, Of<'member'>>> {
  const staged = await StagedRecordModel.find({ _id: { $in: keys }, kind: 'member' }).lean<
    StagedRecord<Of<'member'>>[]
  >();
  return new Map(staged.map(({ _id, record }) => [_id, record]));
}

/** For each of these replies that is a solution, the key of the post that it solves. */
export async function solvedBy(replyKeys: string[]): Promise<Map<string | null, string>> {
  const posts = await StagedRecordModel.find(
    { solutionKey: { $in: replyKeys } },
    'solutionKey',
  ).lean();
  return new Map(posts.map(({ _id, solutionKey }) => [solutionKey, _id]));
}
