import { collection } from './collection';

/** Notes on each post who solved it, unless the asker did, and when they wrote the solution. */
export async function noteSolvers(): Promise<void> {
  const posts = collection('posts');
  await posts.updateMany(
    { isReminded: { $exists: false } },
    { $set: { solverId: null, solvedAt: null, isReminded: false } },
  );
  await posts
    .aggregate([
      { $match: { acceptedCommentId: { $gt: 0 }, solverId: null } },
      { $project: { authorId: 1, acceptedCommentId: 1 } },
      {
        $lookup: {
          from: 'comments',
          localField: 'acceptedCommentId',
          foreignField: '_id',
          as: 'solution',
        },
      },
      { $unwind: '$solution' },
      { $match: { $expr: { $ne: ['$solution.authorId', '$authorId'] } } },
      { $project: { solverId: '$solution.authorId', solvedAt: '$solution.createdAt' } },
      { $merge: { into: 'posts', whenNotMatched: 'discard' } },
    ])
    .toArray();

  // A longer index, which also holds the order of a member's replies, takes this one's place.
  const comments = collection('comments');
  await comments.createIndex({ authorId: 1, isHidden: 1, createdAt: -1, _id: -1, postId: 1 });
  if (await comments.indexExists('authorId_1_isHidden_1'))
    await comments.dropIndex('authorId_1_isHidden_1');
}
