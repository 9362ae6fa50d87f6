import { CommentModel, type CommentRecord } from '@api/db/models/comment';
import { PostModel, type PostRecord } from '@api/db/models/post';
import { SearchEntryModel } from '@api/db/models/search-entry';
import { openingId } from '../search/entries';
import { indexComments, indexPost, unindexComment } from '../search/indexing';
import type { Fault } from './inspection';

function postFault(_id: number): Fault {
  return {
    subject: _id,
    message: `Post ${_id}: search cannot find it`,
    repair: async () => indexPost(await PostModel.findById(_id).orFail().lean()),
  };
}

function replyFault({ _id, postId, isDeleted }: CommentRecord): Fault {
  return {
    subject: postId,
    message: `Reply ${_id}: ${isDeleted ? 'it is deleted, but search finds it' : 'search cannot find it'}`,
    repair: async () =>
      isDeleted
        ? unindexComment(_id)
        : indexComments([await CommentModel.findById(_id).orFail().lean()]),
  };
}

/** Every post has a search entry, and every reply that is not deleted. */
export async function findUnindexed(
  posts: PostRecord[],
  replies: CommentRecord[],
): Promise<Fault[]> {
  const ids = [...posts.map(({ _id }) => openingId(_id)), ...replies.map(({ _id }) => _id)];
  const indexed = new Set(await SearchEntryModel.distinct('_id', { _id: { $in: ids } }));
  return [
    ...posts.filter(({ _id }) => !indexed.has(openingId(_id))).map(({ _id }) => postFault(_id)),
    ...replies.filter(({ _id, isDeleted }) => indexed.has(_id) === isDeleted).map(replyFault),
  ];
}
