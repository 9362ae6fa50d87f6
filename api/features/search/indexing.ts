import { htmlToText } from '@api/content/text';
import type { CommentRecord } from '@api/db/models/comment';
import type { PostRecord } from '@api/db/models/post';
import { REPLY_ENTRIES, SearchEntryModel } from '@api/db/models/search-entry';
import type { SearchEntryRecord } from '@api/db/models/search-entry';
import { TagModel } from '@api/db/models/tag';
import { openingEntry, openingId, replyEntry } from './entries';

// These run in the transaction of the write, and touch no record that another thread's writes do.

async function store(entries: SearchEntryRecord[]): Promise<void> {
  await SearchEntryModel.bulkWrite(
    entries.map((entry) => ({
      replaceOne: { filter: { _id: entry._id }, replacement: entry, upsert: true },
    })),
  );
}

/** A deleted post keeps its entries until it is erased: every search filters on the post. */
export async function indexPost(post: PostRecord): Promise<void> {
  const tags =
    post.tagIds.length > 0 ? await TagModel.find({ _id: { $in: post.tagIds } }).lean() : [];
  const names = tags.map((tag) => tag.name);
  await store([openingEntry(post, htmlToText(post.content), names)]);
}

export function indexComments(comments: CommentRecord[]): Promise<void> {
  return store(comments.map((comment) => replyEntry(comment, htmlToText(comment.content))));
}

/** The post is erased for good, with its replies. */
export async function unindexPost(postId: number): Promise<void> {
  await SearchEntryModel.deleteOne({ _id: openingId(postId) });
  await SearchEntryModel.deleteMany({ postId, ...REPLY_ENTRIES });
}

export async function unindexComment(commentId: number): Promise<void> {
  await SearchEntryModel.deleteOne({ _id: commentId });
}
