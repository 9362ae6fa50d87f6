import type { PipelineStage } from 'mongoose';
import { postRoom } from '@common/live/events';
import {
  entryId,
  PART,
  SearchEntryModel,
  type SearchEntryRecord,
} from '@api/db/models/search-entry';
import type { Place } from '@api/db/models/writing';
import { cachedById } from '@api/stream/cache';
import { inSightFilter, type Sight } from './sight';
import type { Reader } from './viewer';

// The only ways to read search entries for a reader.

/** The entries that match, and what is done with them. */
export interface EntryPipeline {
  match: object;
  stages: Exclude<PipelineStage, PipelineStage.Merge | PipelineStage.Out>[];
}

/**
 * Runs several pipelines in one query. What is deleted or out of sight is left out by the index,
 * before any limit, so it can neither crowd out other entries nor betray its words.
 */
export async function aggregateEntries<Row extends object>(
  sight: Sight,
  pipelines: EntryPipeline[],
  batchSize: number,
): Promise<Row[]> {
  const [first, ...rest] = pipelines.map(({ match, stages }) => [
    { $match: { isHidden: false, ...inSightFilter(sight), ...match } },
    ...stages,
  ]);
  if (!first) return [];
  const { collection } = SearchEntryModel;
  const others = rest.map((pipeline) => ({ $unionWith: { coll: collection.name, pipeline } }));
  return collection.aggregate<Row>([...first, ...others], { batchSize }).toArray();
}

/** The densest passages take 40 kB, and a batch is decoded in one go. */
const PASSAGES_AT_ONCE = 128;

const entriesById = cachedById('passage', (ids) =>
  SearchEntryModel.find({ _id: { $in: ids } }, '-keys')
    .batchSize(PASSAGES_AT_ONCE)
    .lean(),
);

/**
 * Takes the ids of entries, each with the id of its post. They are cached, since someone who types
 * a search reads the same passages again with each letter.
 */
export async function cachedEntries(
  reader: Reader,
  postIds: Map<number, number>,
): Promise<SearchEntryRecord[]> {
  const found = await entriesById(reader, [...postIds.keys()], (id) =>
    postRoom(postIds.get(id) ?? 0),
  );
  return [...found.values()].filter((entry) => entry !== undefined);
}

/** Loads how these posts and replies begin, as plain text, and returns the look-up. */
export async function loadOpenings(
  sight: Sight,
  places: Place[],
): Promise<(place: Place) => string> {
  const _id = { $in: places.map((place) => entryId(place, PART.first)) };
  const entries = await SearchEntryModel.find({ _id, ...inSightFilter(sight) }, 'text').lean();
  const texts = new Map(entries.map((entry) => [entry._id, entry.text]));
  return (place) => texts.get(entryId(place, PART.first)) ?? '';
}
