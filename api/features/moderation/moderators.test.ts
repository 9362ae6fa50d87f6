import { beforeAll, describe, expect, it } from 'vitest';
import { memberWithPassword } from '@api/testing/accounts';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { createGroupOf } from '@api/testing/private-sections';
import { watch } from '@api/testing/watcher';

const forum = withForum();
let admin, moderator;
beforeAll(async () => {
  [admin, moderator] = [await forum.admin(), await forum.moderator()];
});

const role = ({ user }) => `/api/users/${user.id}/moderator`;

/** The statuses of all that a moderator does to a new post and reply by this author. */
async function moderate(author) {
  const post = await createPost(author);
  const reply = await createReply(author, post);
  const path = `/api/posts/${post.id}`;
  const answers = [
    await moderator.put(path, { title: 'Pump trips, on start only' }),
    await moderator.put(path, { sectionId: SECTION.scripting }),
    await moderator.put(`${path}/pin`),
    await moderator.put(`${path}/lock`),
    await moderator.put(`/api/comments/${reply.id}`, { content: '<p>Check the relay.</p>' }),
    await moderator.delete(`/api/comments/${reply.id}`),
    await moderator.delete(path),
  ];
  await admin.delete(path);
  answers.push(await moderator.post(`${path}/restore`));
  return answers.map(({ status }) => status);
}

describe('a moderator', () => {
  it('edits, moves, pins, locks, deletes and restores what members wrote', async () => {
    expect(await moderate(await forum.member())).toEqual([200, 200, 200, 200, 200, 204, 204, 200]);
  });

  it('does the same to their own posts, but cannot undo a deletion', async () => {
    expect(await moderate(moderator)).toEqual([200, 200, 200, 200, 200, 204, 204, 403]);
  });

  it('leaves a flag on their own writing to other staff', async () => {
    const member = await forum.member();
    const post = await createPost(member);
    const reply = await createReply(moderator, post);
    const flag = async (path) =>
      `/api/flags/${(await ok(member.post(`${path}/flag`, { reason: 'Rude' }))).id}`;
    const onOwn = await flag(`/api/comments/${reply.id}`);
    expect((await moderator.delete(await flag(`/api/posts/${post.id}`))).status).toBe(204);
    expect((await moderator.delete(onOwn)).status).toBe(403);
    expect((await (await forum.moderator()).delete(onOwn)).status).toBe(204);
  });

  it.each(['admin', 'moderator'])('does nothing against another who is %s', async (kind) => {
    const other = await forum[kind]();
    expect(await moderate(other)).toEqual(Array(8).fill(403));
    expect((await moderator.put(`/api/users/${other.user.id}/ban`)).status).toBe(403);
  });

  it('bans an ordinary member, and lifts the ban', async () => {
    const ban = `/api/users/${(await memberWithPassword(forum)).user.id}/ban`;
    expect(await ok(moderator.put(ban))).toMatchObject({ isBanned: true, email: null });
    expect((await moderator.delete(ban)).status).toBe(204);
  });

  it('erases nothing for good, and neither posts in nor moves to a section for admins', async () => {
    const post = await createPost(await forum.member());
    const reply = await createReply(moderator, post);
    const sectionId = SECTION.announcements;
    const answers = [
      await moderator.delete(`/api/posts/${post.id}?permanent=true`),
      await moderator.delete(`/api/comments/${reply.id}?permanent=true`),
      await moderator.put(`/api/posts/${post.id}`, { sectionId }),
      await moderator.post('/api/posts', { title: 'News', content: '<p>News</p>', sectionId }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([403, 403, 403, 403]);
  });

  it('can neither read nor search for addresses and groups', async () => {
    const member = await memberWithPassword(forum);
    const { username, email } = member.user;
    const group = await createGroupOf(admin, [member]);
    const list = (query) => moderator.get(`/api/admin/members?${new URLSearchParams(query)}`);
    expect(await ok(list({ search: username }))).toMatchObject([{ email: null, groupIds: [] }]);
    expect(await ok(list({ search: email }))).toEqual([]);
    expect((await list({ groupId: group.id })).status).toBe(403);
  });

  it('finds only moderation in the log', async () => {
    await ok(admin.put(`/api/posts/${(await createPost(admin)).id}/pin`));
    await ok(admin.post('/api/advertisements', { title: 'A sample ad', position: 'sidebar' }));
    const latest = async (reader) => (await ok(reader.get('/api/admin/log')))[0].action;
    expect([await latest(admin), await latest(moderator)]).toEqual(['ad.create', 'post.pin']);
  });
});

describe('the role', () => {
  it('opens and closes the flags and their room at once, and marks the author', async () => {
    const member = await forum.member();
    const post = await createPost(member);
    const tab = await watch(member);
    expect((await tab.subscribe('moderation')).ok).toBe(false);

    expect(await ok(admin.put(role(member)))).toMatchObject({ role: 'moderator', isAdmin: false });
    await tab.next('account:changed');
    expect((await ok(member.get(`/api/posts/${post.id}`))).author.role).toBe('moderator');
    expect((await tab.subscribe('admin')).ok).toBe(false);
    expect((await tab.subscribe('moderation')).ok).toBe(true);
    await ok(admin.post(`/api/posts/${post.id}/flag`, { reason: 'Off topic' }));
    await tab.next('admin:changed', ({ list }) => list === 'flags');

    await ok(admin.delete(role(member)));
    await tab.next('author:updated', (author) => author.role === 'member');
    expect((await member.get('/api/flags')).status).toBe(403);
    expect((await tab.subscribe('moderation')).ok).toBe(false);
  });

  it('goes with a ban for good, and is given to no banned member or admin', async () => {
    const banned = await forum.moderator();
    const ban = `/api/users/${banned.user.id}/ban`;
    expect(await ok(admin.put(ban))).toMatchObject({ role: 'member' });
    expect((await admin.put(role(banned))).status).toBe(409);
    expect((await admin.put(role(await forum.admin()))).status).toBe(409);
  });
});
