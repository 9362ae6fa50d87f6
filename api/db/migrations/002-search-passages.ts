import { analyseHeading, analyseTags, analyseText, splitText } from '@api/content/passages';
import { inBatches } from '../by-size';
import { PART, toEntry, type AnalysedEntry } from '../models/search-entry';
import type { Place } from '../models/writing';
import { collection } from './collection';

interface Writing {
  _id: number;
  authorId: number;
  content: string;
  isDeleted: boolean;
}

const KEYS_PER_BATCH = 200_000;
/** These take a few seconds. The renewal of the index makes the rest while the forum serves. */
const NEWEST_THREADS = 200;

function textEntries(place: Place & { authorId: number }, content: string): AnalysedEntry[] {
  return splitText(content).map((text, at) => toEntry(place, PART.first + at, analyseText(text)));
}

async function* newestEntries(): AsyncGenerator<AnalysedEntry> {
  const tagNames = new Map<number, string>();
  for await (const { _id, name } of collection<{ _id: number; name: string }>('tags').find()) {
    tagNames.set(_id, name);
  }

  const hiddenById = new Map<number, boolean>();
  const posts = collection<Writing & { title: string; tagIds: number[] }>('posts').find(
    {},
    { sort: { _id: -1 }, limit: NEWEST_THREADS },
  );
  for await (const { _id: postId, authorId, title, tagIds, content, isDeleted } of posts) {
    hiddenById.set(postId, isDeleted);
    const place = { postId, commentId: null, authorId };
    const tags = analyseTags(tagIds.flatMap((id) => tagNames.get(id) ?? []));
    const entries = [
      toEntry(place, PART.title, analyseHeading(title)),
      ...(tags.wordCount > 0 ? [toEntry(place, PART.tags, tags)] : []),
      ...textEntries(place, content),
    ];
    yield* entries.map((entry) => ({ ...entry, isHidden: isDeleted }));
  }

  const replies = collection<Writing & { postId: number }>('comments').find({
    postId: { $in: [...hiddenById.keys()] },
    isDeleted: false,
  });
  for await (const { _id: commentId, postId, authorId, content } of replies) {
    const entries = textEntries({ postId, commentId, authorId }, content);
    yield* entries.map((entry) => ({ ...entry, isHidden: hiddenById.get(postId) ?? false }));
  }
}

/** Format 1 had one entry for a whole text, which every search analysed again. */
export async function rebuildSearchEntries(): Promise<void> {
  const entries = collection<AnalysedEntry>('searchentries');
  await entries.drop();
  for await (const batch of inBatches(newestEntries(), ({ keys }) => keys.length, KEYS_PER_BATCH)) {
    await entries.insertMany(batch);
  }
}
