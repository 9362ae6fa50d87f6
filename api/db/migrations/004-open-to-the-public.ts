import { barBannedMailboxes } from './004-banned-mailboxes';
import { renewTagsAndAds } from './004-tags-and-ads';
import { noteThreadLinks } from './004-thread-links';
import { addFields } from './add-fields';
import { collection } from './collection';

/** What every post and reply gains. They are many, so each is written only once. */
const WRITING = {
  hold: null,
  isApproved: false,
  isEditedByStaff: false,
  revisionNumber: 1,
  revisedById: null,
  revisedAt: null,
  linkedPostIds: [],
};
const POST = { ...WRITING, duplicateOfId: null };
const REPLY = { ...WRITING, acceptedRevision: 1 };

/** `isDeleted` becomes `isHidden`, which covers held writing too. Its indexes are built at start. */
async function renewWritings(name: string, fields: object): Promise<void> {
  const writings = collection(name);
  if (!(await writings.findOne())) return;
  for (const index of await writings.indexes()) {
    const isOutdated = 'isDeleted' in { ...index.key, ...index.partialFilterExpression };
    if (isOutdated && index.name) await writings.dropIndex(index.name);
  }
  await writings.updateMany(
    { isDeleted: { $exists: true } },
    { $rename: { isDeleted: 'isHidden' }, $set: fields },
  );
  await noteThreadLinks(name);
}

/** A forum that is in use holds and hides nothing until its admin chooses so. */
async function keepReviewOff(): Promise<void> {
  if (!(await collection('users').findOne())) return;
  await collection<{ _id: string }>('settings').updateOne(
    { _id: 'forum' },
    { $setOnInsert: { chosen: { newcomerReview: 'off', flagsToHide: 0 } } },
    { upsert: true },
  );
}

export async function openToThePublic(): Promise<void> {
  await keepReviewOff();
  await addFields('users', { isEstablished: true, banReason: null, bannedUntil: null });
  await addFields('users', { totpKey: null, totpStep: 0, recoveryDigests: [] });
  await addFields('users', { termsAcceptedAt: null });
  await barBannedMailboxes();
  await renewTagsAndAds();
  await renewWritings('posts', POST);
  await renewWritings('comments', REPLY);
}
