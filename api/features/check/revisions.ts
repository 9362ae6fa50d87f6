import { modelOf } from '@api/db/belongings';
import { CommentModel } from '@api/db/models/comment';
import { PostModel } from '@api/db/models/post';
import { RevisionModel } from '@api/db/models/revision';
import { drift, type Fault, type Inspection } from './inspection';

interface Numbered {
  _id: number;
  revisionNumber: number;
}

/** A text's current version follows its last kept one. With a lower number, the next edit fails. */
function inspectNumbers(collection: string, field: 'postId' | 'commentId'): Inspection {
  const model = modelOf(collection);
  const ofKind = { commentId: field === 'postId' ? null : { $ne: null } };
  return {
    label: 'Versions',
    async *subjects() {
      const ids = RevisionModel.aggregate<{ _id: number }>([
        { $match: ofKind },
        { $group: { _id: `$${field}` } },
      ]);
      for await (const { _id } of ids.cursor({ batchSize: 2_000 })) yield _id;
    },
    async inspect(ids) {
      const writings = await model
        .find({ _id: { $in: ids } }, 'revisionNumber postId')
        .lean<(Numbered & { postId?: number })[]>();
      const kept = await RevisionModel.aggregate<Numbered>([
        {
          $match: { ...ofKind, postId: { $in: writings.map(({ _id, postId }) => postId ?? _id) } },
        },
        { $group: { _id: `$${field}`, revisionNumber: { $max: '$number' } } },
      ]);
      const lastKept = new Map(kept.map(({ _id, revisionNumber }) => [_id, revisionNumber]));
      return writings.flatMap((writing): Fault[] => {
        const { _id } = writing;
        const name = `${field === 'postId' ? 'Post' : 'Reply'} ${_id}`;
        const expected = { revisionNumber: (lastKept.get(_id) ?? 0) + 1 };
        return drift<Numbered>(_id, name, writing, expected, ($set) =>
          model.updateOne({ _id }, { $set }),
        );
      });
    },
  };
}

export const revisionInspections = [
  inspectNumbers(PostModel.modelName, 'postId'),
  inspectNumbers(CommentModel.modelName, 'commentId'),
];
