import type { PipelineStage } from 'mongoose';
import { SearchEntryModel } from '@api/db/models/search-entry';
import { headingKey } from '../keys';
import { isNear, type Reading } from './query';

export interface Lookup {
  reading: Reading;
  field: 'heading' | 'text';
  /** Narrows it to some threads. */
  postId?: { $in: number[] } | { $lt: number };
}

/** The entries that a lookup found, as two lists of one length, newest thread first. */
export interface Postings extends Lookup {
  postIds: number[];
  entryIds: number[];
  isCutShort: boolean;
}

interface Row {
  _id: number;
  postIds: number[];
  entryIds: number[];
}

function keysMatch({ reading: { kind, terms, text }, field }: Lookup): Record<string, unknown> {
  const toKey = field === 'heading' ? headingKey : String;
  const listed = { keys: { $in: terms.map((term) => toKey(term)) } };
  if (kind !== 'prefix') return listed;
  const completions = { keys: { $elemMatch: { $gte: toKey(text), $lt: `${toKey(text)}\uffff` } } };
  return terms.length > 0 ? { $or: [listed, completions] } : completions;
}

type Stage = PipelineStage.Match | PipelineStage.Sort | PipelineStage.Limit | PipelineStage.Group;

/** Reads the index alone. Near readings span too many keys for it to give them in order. */
function pipelineOf(lookup: Lookup, at: number, limit: number): Stage[] {
  const { reading, postId } = lookup;
  const isOrdered = !isNear(reading) && !(postId && '$in' in postId);
  return [
    { $match: { ...keysMatch(lookup), ...(postId && { postId }) } },
    ...(isOrdered ? [{ $sort: { postId: -1 as const } }] : []),
    { $limit: limit },
    { $group: { _id: at, postIds: { $push: '$postId' }, entryIds: { $push: '$_id' } } },
  ];
}

export function lookupsOf(readings: Reading[]): Lookup[] {
  return readings.flatMap((reading): Lookup[] =>
    reading.kind === 'author'
      ? [{ reading, field: 'text' }]
      : [
          { reading, field: 'heading' },
          { reading, field: 'text' },
        ],
  );
}

async function readTogether(lookups: Lookup[], limit: number): Promise<Postings[]> {
  const [first, ...rest] = lookups.map((lookup, at) => pipelineOf(lookup, at, limit));
  if (!first) return [];
  const coll = SearchEntryModel.collection.name;
  const rows = await SearchEntryModel.collection
    .aggregate<Row>([...first, ...rest.map((pipeline) => ({ $unionWith: { coll, pipeline } }))], {
      batchSize: lookups.length + 1,
    })
    .toArray();

  const found = new Map(rows.map((row) => [row._id, row]));
  return lookups.map((lookup, at) => {
    const { postIds = [], entryIds = [] } = found.get(at) ?? {};
    return { ...lookup, postIds, entryIds, isCutShort: postIds.length === limit };
  });
}

/** Up to `limit` entries for each lookup. MongoDB gives a query one core, so there are two. */
export async function readPostings(lookups: Lookup[], limit: number): Promise<Postings[]> {
  const middle = Math.ceil(lookups.length / 2);
  const halves = [lookups.slice(0, middle), lookups.slice(middle)];
  return (await Promise.all(halves.map((half) => readTogether(half, limit)))).flat();
}
