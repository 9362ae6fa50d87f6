import { findMissingRanges } from '@common/unread';
import { collection } from './collection';

/** Notes on each post who replied last, and where replies are missing. */
export async function noteLastReplies(): Promise<void> {
  const posts = collection<{ _id: number; replySequence: number }>('posts');
  const comments = collection<{ position: number }>('comments');
  if (!(await posts.findOne())) return;
  // The models' indexes are built after the migrations, and an older format has only others.
  await comments.createIndex({ postId: 1, isHidden: 1, position: 1 });

  const lastReply = {
    from: 'comments',
    localField: '_id',
    foreignField: 'postId',
    pipeline: [
      { $match: { isHidden: false } },
      { $sort: { position: -1 } },
      { $limit: 1 },
      { $project: { authorId: 1 } },
    ],
    as: 'last',
  };
  const lastReplyAuthorId = { $ifNull: [{ $first: '$last.authorId' }, null] };
  await posts
    .aggregate([
      { $project: { _id: 1 } },
      { $lookup: lastReply },
      { $project: { lastReplyAuthorId, missingRanges: { $literal: [] } } },
      { $merge: { into: 'posts', whenNotMatched: 'discard' } },
    ])
    .toArray();

  const withGaps = { $expr: { $lt: ['$repliesCount', '$replySequence'] } };
  for await (const { _id, replySequence } of posts.find(withGaps, {
    projection: { replySequence: 1 },
  })) {
    const positions = await comments.distinct('position', { postId: _id, isHidden: false });
    const missingRanges = findMissingRanges(positions, replySequence);
    await posts.updateOne({ _id }, { $set: { missingRanges } });
  }
}
