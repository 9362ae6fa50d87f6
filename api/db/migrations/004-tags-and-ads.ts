import { today } from '@common/days';
import { addFields } from './add-fields';
import { collection } from './collection';

export async function renewTagsAndAds(): Promise<void> {
  await addFields('tags', { namesBySection: {}, formerNames: [], isLeaving: false, writes: 0 });
  // Nobody knows on which days the clicks so far were made.
  await collection('advertisements').updateMany({ countedSince: { $exists: false } }, [
    { $set: { countedSince: today(), earlierClicks: '$clicksCount', viewsCount: 0 } },
  ]);
}
