import { PostModel } from '@api/db/models/post';
import { idsOf, type Fault, type Inspection } from './inspection';

const IS_DUPLICATE = { duplicateOfId: { $gt: 0 } };

/** An original that is a duplicate too makes a chain or a loop. Reopening it ends either. */
async function inspect(ids: number[]): Promise<Fault[]> {
  const originalIds = await PostModel.distinct('duplicateOfId', { duplicateOfId: { $in: ids } });
  const both = await PostModel.find({ _id: { $in: originalIds }, ...IS_DUPLICATE }, '_id').lean();
  return both.map(({ _id }) => ({
    subject: _id,
    message: `Post ${_id}: has duplicates, and is one itself`,
    repair: () => PostModel.updateOne({ _id }, { duplicateOfId: null, $inc: { rev: 1 } }),
  }));
}

export const duplicateInspection: Inspection = {
  label: 'Duplicates',
  subjects: () => idsOf(PostModel, IS_DUPLICATE),
  inspect,
};
