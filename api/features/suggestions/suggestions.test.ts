import { beforeAll, expect, test } from 'vitest';
import { PostModel } from '@api/db/models/post';
import { UserModel } from '@api/db/models/user';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { createPrivateSection, membershipPath } from '@api/testing/private-sections';
import { newPost } from '../import/records';

const forum = withForum();
let admin;

beforeAll(async () => {
  admin = await forum.admin();
});

const ask = (title, more = {}, asker = admin) =>
  createPost(asker, { title, isQuestion: true, ...more });
const suggested = (member) => ok(member.get('/api/posts/suggested?limit=10'));
const reasons = async (member) => (await suggested(member)).map(({ id, reason }) => [id, reason]);
const ids = async (member) => (await suggested(member)).map(({ id }) => id);
const expertIn = (expertise) => forum.member(undefined, { expertise });

async function solve(member, post) {
  await ok(admin.post(`/api/comments/${(await createReply(member, post)).id}/solution`));
}

test('a member of whom nothing is known gets nothing', async () => {
  await ask('Any question at all');
  expect(await suggested(await forum.member())).toEqual([]);
});

test('a question like a solved one comes before one like a mere reply', async () => {
  const member = await forum.member();
  const solved = await ask('Encoder counts drift');
  const replied = await ask('Boiler burner lockout');
  await solve(member, solved);
  await createReply(member, replied);
  await createReply(member, await ask('Chiller glycol leak', {}, member));
  const likeSolved = await ask('Drifting encoder again');
  const likeReplied = await ask('Burner lockouts again');
  await ask('Chiller glycol again');
  await ask('Sheep counts');

  expect(await reasons(member)).toEqual([
    [likeSolved.id, { kind: 'solved', subject: solved.title, postId: solved.id }],
    [likeReplied.id, { kind: 'replied', subject: replied.title, postId: replied.id }],
  ]);
});

test('expertise is found in titles, tags and sections, also in a sentence', async () => {
  const member = await expertIn('Load cells; ten years of DNP3 outstations and AVEVA / Wonderware');
  const inSection = await ask('Window is slow', { sectionId: SECTION.inTouch });
  const tagged = await ask('No events', { tags: ['DNP3'] });
  const titled = await ask('A load cell creeps');
  await ask('Load is high');

  expect((await reasons(member)).map(([id, { subject }]) => [id, subject])).toEqual([
    [titled.id, 'Load cells'],
    [tagged.id, 'DNP3'],
    [inSection.id, 'AVEVA'],
  ]);
});

test('fresh questions lead, and those without replies', async () => {
  const member = await expertIn('Hydraulics');
  const [alone, replied, old] = [
    await ask('Hydraulics'),
    await ask('Hydraulics'),
    await ask('Hydraulics'),
  ];
  await createReply(admin, replied);
  await PostModel.updateOne({ _id: old.id }, { createdAt: new Date(Date.now() - 7 * 86_400_000) });
  expect(await ids(member)).toEqual([alone.id, replied.id, old.id]);
  expect(await ok(member.get('/api/posts/suggested?limit=1'))).toHaveLength(1);
});

test('only what is open to their answer is suggested', async () => {
  const member = await expertIn('Turbine');
  const turbine = (more, asker) => ask('Turbine', more, asker);
  const open = await turbine();
  await turbine({ isQuestion: false });
  await turbine({}, member);
  await turbine({ sectionId: SECTION.inTouch });
  await solve(admin, await turbine());
  await createReply(member, await turbine());
  await ok(admin.put(`/api/posts/${(await turbine()).id}/lock`));
  await ok(admin.put(`/api/posts/${(await turbine()).id}/duplicate`, { ofId: open.id }));
  await ok(admin.delete(`/api/posts/${(await turbine()).id}`));
  const mutes = { mutedPostIds: [(await turbine()).id], mutedSectionIds: [SECTION.inTouch - 1] };
  await UserModel.updateOne({ _id: member.user.id }, mutes);

  expect(await ids(member)).toEqual([open.id]);
});

test('a thread that they can no longer read is neither suggested nor a reason', async () => {
  const member = await forum.member();
  const { group, section } = await createPrivateSection(admin, [member]);
  await solve(member, await ask('Kiln shell scanner', { sectionId: section.id }));
  await ask('Kiln shell hot spot', { sectionId: section.id });
  await ask('Kiln shell temperature');
  expect(await ids(member)).toHaveLength(2);

  await ok(admin.delete(membershipPath(group, member)));
  expect(await ids(member)).toEqual([]);
});

test('a watched tag is found behind hundreds of newer questions', async () => {
  const member = await forum.member();
  const post = await ask('No token', { tags: ['BACnet'] });
  await ok(member.put(`/api/tags/${post.tags[0].id}/watch`));
  const filler = { authorId: admin.user.id, sectionId: post.sectionId, answerState: 'unanswered' };
  await PostModel.insertMany(
    Array.from({ length: 300 }, (_, at) =>
      newPost({
        ...filler,
        _id: 10_000 + at,
        title: 'Other',
        tagIds: [],
        content: 'Other',
        createdAt: new Date(),
      }),
    ),
    { lean: true },
  );
  expect(await reasons(member)).toEqual([
    [post.id, { kind: 'tag', subject: 'BACnet', postId: null }],
  ]);
});
