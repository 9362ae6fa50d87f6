import { entryId, PART, SearchEntryModel } from '@api/db/models/search-entry';
import type { Place } from '@api/db/models/writing';

/** Loads how these posts and replies begin, as plain text, and returns the look-up. */
export async function loadOpenings(places: Place[]): Promise<(place: Place) => string> {
  const _id = { $in: places.map((place) => entryId(place, PART.first)) };
  const entries = await SearchEntryModel.find({ _id }, 'text').lean();
  const texts = new Map(entries.map((entry) => [entry._id, entry.text]));
  return (place) => texts.get(entryId(place, PART.first)) ?? '';
}
