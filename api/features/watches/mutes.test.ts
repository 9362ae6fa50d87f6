import { expect, it } from 'vitest';
import { LIMITS } from '@common/limits';
import { UserModel } from '@api/db/models/user';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';

const forum = withForum();

/** Whether a list has a post. Its total must agree with it. */
async function has(client, { id }, query = '') {
  const { body, headers } = await client.get(`/api/posts?limit=100&${query}`);
  expect(headers.get('x-total-count')).toBe(String(body.length));
  return body.some((post) => post.id === id);
}
const rung = async (member) => (await ok(member.get('/api/notifications'))).map(({ type }) => type);

it('takes a muted thread out of the feed and the bell, but not out of reach', async () => {
  const [member, other] = [await forum.member(), await forum.member()];
  const post = await createPost(member, { title: 'Noisy', tags: ['noise'], isQuestion: true });
  const path = `/api/posts/${post.id}`;
  expect(await ok(member.put(`${path}/mute`))).toEqual({ isMuted: true });
  await createReply(other, post);
  await ok(other.put(`${path}/like`));
  expect(await rung(member)).toEqual([]);
  await createReply(other, post, { content: `<p>@${member.user.username}</p>` });
  expect(await rung(member)).toEqual(['mention']);

  const inSection = `sectionId=${SECTION.perspective}`;
  for (const query of [
    '',
    'tag=noise',
    inSection,
    'unanswered=true',
    'unread=true',
    'watching=true',
  ])
    expect(await has(member, post, query), query).toBe(false);
  for (const query of ['muted=true', 'mine=true', 'search=noisy'])
    expect(await has(member, post, query), query).toBe(true);
  expect(await has(other, post)).toBe(true);

  await ok(member.put(`${path}/watch`));
  expect(await ok(member.get('/api/auth/user'))).toMatchObject({ mutedPostIds: [] });
  expect(await has(member, post, 'unread=true')).toBe(true);
});

it('takes a muted section out too, except for threads that are watched there', async () => {
  const [member, other] = [await forum.member(), await forum.member()];
  const path = `/api/sections/${SECTION.ignition}`;
  await ok(member.put(`/api/sections/${SECTION.perspective}/watch`));
  await ok(member.put(`${path}/mute`));
  const [opened, own] = [await createPost(other, { tags: ['hush'] }), await createPost(member)];
  const elsewhere = await createPost(other, { sectionId: SECTION.inTouch, tags: ['hush'] });
  await ok(member.put(`/api/posts/${opened.id}/read`, { position: 0 }));
  for (const post of [opened, own]) await createReply(other, post);

  expect(await rung(member)).toEqual(['comment_reply']);
  for (const query of ['', 'tag=hush'])
    expect([await has(member, opened, query), await has(member, elsewhere, query)]).toEqual([
      false,
      true,
    ]);
  expect([await has(member, opened, 'unread=true'), await has(member, own, 'unread=true')]).toEqual(
    [false, true],
  );
  for (const id of [SECTION.ignition, SECTION.perspective])
    expect(await has(member, opened, `sectionId=${id}`)).toBe(true);

  await ok(member.delete(`${path}/mute`));
  expect(await has(member, opened)).toBe(true);
});

it('keeps a muted subsection quiet while its parent is watched and shown', async () => {
  const [member, other] = [await forum.member(), await forum.member()];
  await ok(member.put(`/api/sections/${SECTION.ignition}/watch`));
  await ok(member.put(`/api/sections/${SECTION.scripting}/mute`));
  const [muted, heard] = [
    await createPost(other, { sectionId: SECTION.scripting }),
    await createPost(other),
  ];
  const query = `sectionId=${SECTION.ignition}`;
  expect([await has(member, muted, query), await has(member, heard, query)]).toEqual([false, true]);
  expect(await ok(member.get('/api/notifications'))).toMatchObject([{ postId: heard.id }]);
});

it('refuses one mute too many, and changes nothing', async () => {
  const member = await forum.member();
  const post = await createPost(member);
  const mutedPostIds = Array.from({ length: LIMITS.mutedThreads }, (_, at) => 1_000_000 + at);
  await UserModel.updateOne({ _id: member.user.id }, { mutedPostIds });
  expect(await member.put(`/api/posts/${post.id}/mute`)).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('at most 1,000 threads') },
  });
  expect(await has(member, post, 'watching=true')).toBe(true);
  expect(await has(member, post)).toBe(true);
});
