import { expect, it } from 'vitest';
import { checkForum } from '@api/features/check/actions';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { MigrationModel } from '../models/migration';
import { PostModel } from '../models/post';
import { SearchEntryModel } from '../models/search-entry';
import { SearchIndexModel } from '../models/search-index';
import { collection } from './collection';

const forum = withForum();

async function returnToFormat1() {
  for (const name of ['posts', 'comments'])
    await collection(name).updateMany({}, { $rename: { isHidden: 'isDeleted' } });
  await MigrationModel.deleteMany({ _id: { $gte: 2 } });
}

it('makes the entries that writing makes, for long, deleted and tagged texts alike', async () => {
  const member = await forum.member();
  const content = `<p>${'The drive trips at night. '.repeat(400)}F005</p>`;
  const [kept, deleted] = [
    await createPost(member, { content, tags: ['VFD', 'PowerFlex 525'] }),
    await createPost(member),
  ];
  await createReply(member, kept, { content });
  await createReply(member, deleted, { content });
  await ok(member.delete(`/api/comments/${(await createReply(member, kept)).id}`));
  await ok(member.delete(`/api/posts/${deleted.id}`));
  await expect
    .poll(() => SearchEntryModel.exists({ postId: deleted.id, isHidden: false }))
    .toBeNull();
  const entries = () => SearchEntryModel.find().sort({ _id: 1 }).lean();
  const written = await entries();

  await SearchEntryModel.updateMany({}, { keys: ['outdated'] });
  await returnToFormat1();
  await forum.restart();
  expect(await entries()).toEqual(written);
  expect(await ok(member.get('/api/posts?search=F005'))).toMatchObject([{ id: kept.id }]);
});

it('leaves older threads to the renewal, which makes them while the forum serves', async () => {
  const member = await forum.member();
  const oldest = await createPost(member, { title: 'Sample of an old thread' });
  await createReply(member, oldest, { content: '<p>Replace the desiccant.</p>' });
  const copied = await PostModel.findById((await createPost(member)).id).lean();
  await PostModel.insertMany(
    Array.from({ length: 200 }, (_, n) => ({ ...copied, _id: 1_000 + n })),
  );
  const found = () => ok(member.get('/api/posts?search=desiccant'));

  await returnToFormat1();
  const heldUp = { stage: 'posts', beforeId: 1_000, dueAt: new Date(Date.now() + 600_000) };
  await SearchIndexModel.updateOne({}, heldUp);
  await forum.restart();
  expect(await ok(member.get('/api/posts?search=pump&limit=1'))).toHaveLength(1);
  expect(await found()).toEqual([]);
  const faults = [];
  await checkForum({ onFault: (message) => faults.push(message) });
  expect(faults.filter((message) => message.includes('search'))).toEqual([]);

  await SearchIndexModel.updateOne({}, { dueAt: new Date() });
  await expect.poll(found).toMatchObject([{ id: oldest.id }]);
});
