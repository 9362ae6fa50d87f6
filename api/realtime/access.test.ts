import { beforeAll, expect, it } from 'vitest';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import {
  createGroupOf,
  createPrivateSection,
  createPrivateThread,
  membershipPath,
} from '@api/testing/private-sections';
import { watch } from '@api/testing/watcher';

const forum = withForum();
let admin, lobby, elsewhere;

beforeAll(async () => {
  admin = await forum.admin();
  lobby = await createPost(admin);
  elsewhere = (await createPrivateSection(admin)).section;
});

/** Returns once the events of the test's set-up, which may still be under way, have passed. */
async function listen(member, post) {
  const watcher = await watch(member, ['feed', `post:${post.id}`, `post:${lobby.id}`]);
  await ok(admin.post(`/api/posts/${lobby.id}/typing`));
  await watcher.next('typing');
  return watcher;
}

/** What a socket hears of typing and a reply in this thread. Typing in the lobby marks the end. */
async function heardOf(watcher, post) {
  const from = watcher.events.length;
  await ok(admin.post(`/api/posts/${post.id}/typing`));
  await createReply(admin, post);
  await ok(admin.post(`/api/posts/${lobby.id}/typing`));
  const namesAbout = ({ id }) =>
    watcher.events.slice(from).flatMap(({ name, payload }) => (payload.postId === id ? name : []));
  await expect.poll(() => namesAbout(lobby), { interval: 10 }).toEqual(['typing']);
  return namesAbout(post);
}

const ALL = ['typing', 'comment:created', 'notification:created'];
const setReaders = ({ section }, groups) =>
  admin.put(`/api/sections/${section.id}`, { readGroupIds: groups.map(({ id }) => id) });
const move = ({ post }, { id }) => admin.put(`/api/posts/${post.id}`, { sectionId: id });

const WAYS = {
  'leaving the group': {
    lose: (s) => admin.delete(membershipPath(s.group, s.member)),
    regain: (s) => admin.put(membershipPath(s.group, s.member)),
  },
  'the group’s deletion': {
    lose: (s) => admin.delete(`/api/groups/${s.group.id}`),
    regain: async (s) => setReaders(s, [await createGroupOf(admin, [s.member])]),
  },
  'a change of the section': {
    lose: (s) => setReaders(s, []),
    regain: (s) => setReaders(s, [s.group]),
  },
  'the section’s deletion': {
    lose: (s) => admin.delete(`/api/sections/${s.section.id}?moveTo=${elsewhere.id}`),
    regain: (s) => move(s, lobby.section),
  },
  'the thread’s move': {
    lose: (s) => move(s, elsewhere),
    regain: (s) => move(s, s.section),
    lost: (s) => ({ lostSectionIds: [], lostPostIds: [s.post.id] }),
  },
};

it.each(Object.entries(WAYS))('access ends with %s, and can come back', async (_name, way) => {
  const member = await forum.member();
  const s = { member, ...(await createPrivateThread(admin, member)) };
  await ok(member.put(`/api/posts/${s.post.id}/watch`));
  const watcher = await listen(member, s.post);
  const bell = () => watcher.received('notification:count').at(-1)?.count;
  const changes = () =>
    watcher.events.flatMap(({ name }) => (/access|resync/.test(name) ? name : [])).slice(-2);
  expect(await heardOf(watcher, s.post)).toEqual(ALL);
  await expect.poll(bell).toBe(2);

  await ok(way.lose(s));
  expect(await heardOf(watcher, s.post)).toEqual([]);
  expect(watcher.received('access:changed')).toEqual([
    way.lost?.(s) ?? { lostSectionIds: [s.section.id], lostPostIds: [] },
  ]);
  expect(changes()).toEqual(['access:changed', 'resync']);
  await expect.poll(bell).toBe(0);

  watcher.events.length = 0;
  await ok(way.regain(s));
  await expect.poll(bell).toBe(2);
  expect(await heardOf(watcher, s.post)).toEqual(ALL);
  expect(changes()).toEqual(['access:changed', 'resync']);
});

it('ends with an admin’s role', async () => {
  const deputy = await forum.admin();
  const post = await createPost(deputy, { sectionId: elsewhere.id });
  const watcher = await listen(deputy, post);
  await ok(admin.delete(`/api/users/${deputy.user.id}/admin`));
  expect(await heardOf(watcher, post)).toEqual([]);
  expect((await watcher.next('access:changed')).lostSectionIds).toContain(elsewhere.id);
});

it('a socket that was away meanwhile is sent nothing of it on its return', async () => {
  const member = await forum.member();
  const { group, post } = await createPrivateThread(admin, member);
  const watcher = await listen(member, post);
  watcher.socket.io.engine.close();
  await expect.poll(() => watcher.socket.connected).toBe(false);
  await createReply(admin, post);
  await ok(admin.delete(membershipPath(group, member)));

  watcher.events.length = 0;
  watcher.socket.connect();
  for (const { id } of [post, lobby]) await watcher.subscribe(`post:${id}`);
  await heardOf(watcher, post);
  expect(watcher.events.filter(({ payload }) => payload.postId === post.id)).toEqual([]);
});
