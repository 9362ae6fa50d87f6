import { afterEach, beforeAll, expect, it } from 'vitest';
import { LIMITS } from '@common/limits';
import { NotificationModel } from '@api/db/models/notification';
import { TagModel } from '@api/db/models/tag';
import { TagWatchModel } from '@api/db/models/tag-watch';
import { checkForum } from '@api/features/check/actions';
import { ok } from '@api/testing/client';
import { createPost, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { signedInMembers } from '@api/testing/members';
import { createPrivateSection } from '@api/testing/private-sections';

const forum = withForum();
let admin;
beforeAll(async () => void (admin = await forum.admin()));
afterEach(async () => expect(await checkForum()).toBe(0));

const pathOf = (tag) => `/api/tags/${tag.id}/watch`;
const watchedBy = async (member) => (await ok(member.get('/api/tags/watched'))).map((t) => t.name);
const toldOf = async (member) => (await ok(member.get('/api/notifications'))).map((n) => n.postId);

async function watcherOf(...tags) {
  const member = await forum.member();
  for (const tag of tags) await ok(member.put(pathOf(tag)));
  return member;
}

it('tells a watcher of a new thread once, whatever else they watch, until they stop', async () => {
  const { tags } = await createPost(admin, { tags: ['Modbus', 'RTU'] });
  const member = await watcherOf(...tags, tags[0]);
  await ok(member.put(`/api/sections/${SECTION.ignition}/watch`));
  expect(await watchedBy(member)).toEqual(['Modbus', 'RTU']);

  const byAll = await createPost(admin, { tags: ['modbus', 'rtu'] });
  const elsewhere = { tags: ['Modbus'], sectionId: SECTION.inTouch };
  const byTag = await createPost(admin, elsewhere);
  await createPost(member, elsewhere);
  expect(await ok(member.delete(pathOf(tags[0])))).toEqual({ isWatching: false });
  await createPost(admin, elsewhere);
  expect(await toldOf(member)).toEqual([byTag.id, byAll.id]);
});

it('reaches every watcher when tags and the section have more than one batch', async () => {
  const { tags } = await createPost(admin, { tags: ['Crowd', 'Throng'] });
  const members = await signedInMembers(forum, 45);
  const paths = [...tags.map(pathOf), `/api/sections/${SECTION.announcements}/watch`];
  for (const [n, member] of members.entries())
    for (const path of paths.slice(n % 3)) await ok(member.put(path));
  await ok(members[0].delete(paths[2]));

  const fields = { tags: ['Crowd', 'Throng'], sectionId: SECTION.announcements };
  const { id: postId } = await createPost(admin, fields);
  await expect.poll(() => NotificationModel.countDocuments({ postId })).toBe(members.length);
});

it('tells nothing of a hidden thread, and has no tag that only such threads have', async () => {
  const { section } = await createPrivateSection(admin);
  const member = await watcherOf((await createPost(admin, { tags: ['Open'] })).tags[0]);
  const { tags } = await createPost(admin, { tags: ['Closed', 'Open'], sectionId: section.id });

  expect(await toldOf(member)).toEqual([]);
  for (const method of ['PUT', 'DELETE']) {
    const { status, body } = await member.request(method, pathOf(tags[0]));
    expect([status, body]).toEqual([404, (await member.request(method, pathOf({ id: 1 }))).body]);
  }
});

it('follows a rename and a merge, and names the tag in the export', async () => {
  const { tags } = await createPost(admin, { tags: ['Profibus', 'Fieldbus'] });
  const [ofOne, ofBoth] = [await watcherOf(tags[0]), await watcherOf(...tags)];
  const renamed = await ok(admin.put(`/api/tags/${tags[0].id}`, { name: 'DP' }));
  expect(await watchedBy(ofOne)).toEqual(['DP']);
  await ok(admin.post(`/api/tags/${renamed.id}/merge`, { intoId: tags[1].id }));

  const post = await createPost(admin, { tags: ['Profibus'] });
  for (const member of [ofOne, ofBoth]) {
    expect(await toldOf(member)).toEqual([post.id]);
    const { watchedTags } = await ok(member.get('/api/users/me/export'));
    expect(watchedTags).toEqual([{ tagId: tags[1].id, tag: 'Fieldbus' }]);
  }
});

it('outlasts the tag’s last post, and the tag goes with its last watcher', async () => {
  const erase = ({ id }) => ok(admin.delete(`/api/posts/${id}?permanent=true`));
  const first = await createPost(admin, { tags: ['Rare'] });
  const member = await watcherOf(first.tags[0]);
  await erase(first);
  expect(await ok(member.get('/api/tags/watched'))).toMatchObject([{ name: 'Rare', postCount: 0 }]);

  const second = await createPost(admin, { tags: ['Rare'] });
  expect(await toldOf(member)).toEqual([second.id]);
  await erase(second);
  await ok(member.delete(pathOf(first.tags[0])));
  expect(await TagModel.exists({ name: 'Rare' })).toBeNull();
});

it('refuses one more than the limit', async () => {
  const member = await forum.member();
  const tags = [];
  while (tags.length <= LIMITS.watchedTags) {
    const names = Array.from({ length: 10 }, (_, n) => `many-${tags.length + n}`);
    tags.push(...(await createPost(admin, { tags: names })).tags);
  }
  await TagWatchModel.insertMany(
    tags.slice(0, LIMITS.watchedTags).map(({ id }) => ({ userId: member.user.id, tagId: id })),
  );
  await ok(member.put(pathOf(tags[0])));
  expect(await member.put(pathOf(tags.at(-1)))).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining(`up to ${LIMITS.watchedTags} tags`) },
  });
});
