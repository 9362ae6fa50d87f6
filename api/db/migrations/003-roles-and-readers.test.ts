import { expect, it } from 'vitest';
import { memberWithPassword, secretIn } from '@api/testing/accounts';
import { ok } from '@api/testing/client';
import { withForum } from '@api/testing/forum';
import { LinkModel } from '../models/link';
import { OutboxModel } from '../models/outbox';
import { UserModel } from '../models/user';
import { addRolesAndReaders } from './003-roles-and-readers';

// What it does to posts, tags and search is tested on real databases, in scripts/fixtures.

const forum = withForum();

async function storeLinksAsFormerly() {
  await LinkModel.collection.updateMany({ purpose: 'invitation' }, [
    { $set: { userId: '$makerId' } },
  ]);
  await LinkModel.collection.updateMany({}, { $unset: { makerId: 1, groupIds: 1 } });
}

it('finds the makers of open links, and ends those whose maker is no admin any more', async () => {
  const [admin, former] = [await forum.admin(), await forum.admin()];
  const { user } = await memberWithPassword(forum);
  for (const maker of [former, admin]) {
    await ok(maker.post('/api/invitations'));
    await ok(maker.post(`/api/users/${user.id}/reset-link`));
  }
  await storeLinksAsFormerly();
  await UserModel.updateOne({ _id: former.user.id }, { isAdmin: false });

  await addRolesAndReaders();
  await addRolesAndReaders();
  const createdBy = { id: admin.user.id };
  expect(await ok(admin.get('/api/invitations'))).toMatchObject([{ createdBy, groupIds: [] }]);
  expect(await ok(admin.get('/api/reset-links'))).toMatchObject([{ createdBy }]);
});

it('drops the waiting mail of a revoked invitation, and ties the others to theirs', async () => {
  const { id, url } = await ok((await forum.admin()).post('/api/invitations'));
  const waiting = { to: 'guest@example.com', subject: 'Invited', userId: null };
  await OutboxModel.collection.insertMany([
    { ...waiting, _id: 'open', text: url },
    { ...waiting, _id: 'revoked', text: url.replace(secretIn(url), 'gone') },
  ]);

  await addRolesAndReaders();
  expect(await OutboxModel.find().lean()).toMatchObject([{ _id: 'open', linkId: id }]);
});
