import type { CommentRecord } from '@api/db/models/comment';
import type { PostRecord } from '@api/db/models/post';
import type { SearchEntryRecord } from '@api/db/models/search-entry';
import { tidy } from './analyser/fold';
import { authorKey, headingKeys, textKeys } from './keys';

export const openingId = (postId: number): number => -postId;

export const isOpeningId = (entryId: number): boolean => entryId < 0;

export function replyEntry(
  { _id, postId, authorId }: Pick<CommentRecord, '_id' | 'postId' | 'authorId'>,
  plainText: string,
): SearchEntryRecord {
  const text = tidy(plainText);
  return { _id, postId, authorId, text, keys: [authorKey(authorId), ...textKeys(text)] };
}

export function openingEntry(
  post: Pick<PostRecord, '_id' | 'authorId' | 'title'>,
  plainText: string,
  tagNames: string[],
): SearchEntryRecord {
  const [title, tags] = [tidy(post.title), tagNames.map(tidy)];
  const ids = { _id: openingId(post._id), postId: post._id, authorId: post.authorId };
  const entry = replyEntry(ids, plainText);
  return { ...entry, title, tags, keys: [...headingKeys(title, tags), ...entry.keys] };
}
