import { beforeAll, describe, expect, it } from 'vitest';
import { FULL_SIGHT } from '@api/access/sight';
import { PostModel } from '@api/db/models/post';
import { TagModel, TagMoveModel } from '@api/db/models/tag';
import { transaction } from '@api/db/transaction';
import { checkForum } from '@api/features/check/actions';
import { resolveTags } from '@api/features/tags/actions';
import { ok } from '@api/testing/client';
import { createPost } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { createPrivateSection } from '@api/testing/private-sections';
import { watch } from '@api/testing/watcher';

const forum = withForum();
let admin, moderator, member;

beforeAll(async () => {
  [admin, moderator, member] = [await forum.admin(), await forum.moderator(), await forum.member()];
});

const tagged = (tags, author = member, more = {}) => createPost(author, { tags, ...more });
const namesOf = (tags) => tags.map(({ name }) => name);
const get = (path, query, client = forum.guest()) =>
  client.get(`${path}?${new URLSearchParams(query)}`);
const listed = async (query, client) => namesOf(await ok(get('/api/tags', query, client)));
const postIds = async (query, client) =>
  (await ok(get('/api/posts', query, client))).map(({ id }) => id).sort((a, b) => a - b);
const tagsOn = async (post) => namesOf((await ok(admin.get(`/api/posts/${post.id}`))).tags);
const rename = (tag, name, staff = moderator) => staff.put(`/api/tags/${tag.id}`, { name });
const merge = (tag, into, staff = moderator) =>
  staff.post(`/api/tags/${tag.id}/merge`, { intoId: into.id });

it('completes a name whatever separates its words, the closest first', async () => {
  await tagged(['Modbus-TCP', 'C#', 'C++', 'IO-Link', 'Station']);
  await tagged(['Modbus-TCP', 'C++', 'C']);
  for (const search of ['modbus tcp', 'MODBUSTCP', 'modbus_t', 'tcp'])
    expect(await listed({ search })).toEqual(['Modbus-TCP']);
  expect(await listed({ search: 'c#' })).toEqual(['C#']);
  expect(await listed({ search: 'i/o' })).toEqual(['IO-Link']);
  expect(await listed({ search: 'c', sortBy: 'match' })).toEqual(['C', 'C++', 'C#', 'Modbus-TCP']);
  expect(await listed({ sortBy: 'name', limit: 2, offset: 1 })).toEqual(['C#', 'C++']);
  expect((await forum.guest().get('/tags')).status).toBe(200);
});

describe('renaming and merging', () => {
  it('leave every old name leading to the tag, and a post with both one', async () => {
    const posts = [await tagged(['alpha', 'spare', 'bravo']), await tagged(['bravo'])];
    const deleted = await tagged(['alpha']);
    await ok(member.delete(`/api/posts/${deleted.id}`));
    const [alpha, , bravo] = posts[0].tags;
    const charlie = await ok(rename(alpha, ' charlie '));
    await ok(merge(charlie, bravo));
    expect(await ok(rename(bravo, 'Delta'))).toMatchObject({ name: 'Delta', postCount: 2 });
    expect(await tagsOn(posts[0])).toEqual(['Delta', 'spare']);
    expect(await postIds({ search: 'delta' })).toEqual(posts.map(({ id }) => id));

    await ok(admin.post(`/api/posts/${deleted.id}/restore`));
    const typed = await tagged(['ALPHA', 'bravo']);
    expect(namesOf(typed.tags)).toEqual(['Delta']);
    const all = [...posts, deleted, typed].map(({ id }) => id);
    expect(await postIds({ search: 'delta' })).toEqual(all);
    for (const tag of ['alpha', 'Bravo', 'charlie']) {
      expect(await postIds({ tag })).toEqual(all);
      expect(await postIds({ search: tag })).toEqual([]);
      expect([await listed({ tag }), await listed({ search: tag })]).toEqual([
        ['Delta'],
        ['Delta'],
      ]);
      expect((await ok(get('/feed.xml', { tag }))).match(/<entry>/g)).toHaveLength(4);
      expect(await ok(forum.guest().get(`/tags/${tag}`))).toContain('/tags/Delta"');
    }

    await ok(rename(typed.tags[0], 'alpha'));
    expect(await listed({ tag: 'delta' })).toEqual(['alpha']);
    expect((await ok(admin.get('/api/admin/log?limit=1')))[0]).toMatchObject({
      action: 'tag.rename',
      subject: 'Delta → alpha',
    });
    expect(await checkForum()).toBe(0);
  });

  it('refuse a name in use, a comma, and a merge into itself or into nothing', async () => {
    const post = await tagged(['Echo', 'Foxtrot']);
    const [echo] = post.tags;
    const answers = [
      await rename(echo, 'foxtrot'),
      await rename(echo, 'a, b'),
      await merge(echo, echo),
      await merge(echo, { id: 1 }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([409, 400, 400, 404]);
    expect(await tagsOn(post)).toEqual(['Echo', 'Foxtrot']);
  });

  it('go on after a restart, with a second rename and a new post under way', async () => {
    // Each of these is so long that it makes a batch of its own.
    const content = `<p>${'Sample text. '.repeat(6_000)}</p>`;
    const posts = [];
    for (let n = 0; n < 12; n++) posts.push(await tagged(['golf'], admin, { content }));
    const hotel = await ok(rename(posts[0].tags[0], 'hotel'));
    expect(hotel.postCount).toBeLessThan(posts.length);
    await ok(rename(hotel, 'india'));
    await forum.restart();
    posts.push(await tagged(['golf']));

    await expect.poll(() => TagMoveModel.countDocuments(), { timeout: 20_000 }).toBe(0);
    expect(await TagModel.distinct('name', { name: /golf|hotel|india/ })).toEqual(['india']);
    for (const query of [{ tag: 'golf' }, { tag: 'hotel' }, { search: 'india' }])
      expect(await postIds(query)).toEqual(posts.map(({ id }) => id));
    expect(await checkForum()).toBe(0);
  }, 90_000);
});

it('a tag that only a held post has is found nowhere, and does not set the spelling', async () => {
  const { id } = await tagged([]);
  await ok(member.delete(`/api/posts/${id}`));
  const tagIds = await transaction([], (tx) => resolveTags(tx, FULL_SIGHT, ['JULIETT']));
  await PostModel.updateOne({ _id: id }, { tagIds });

  expect(await listed({ search: 'juliett' }, admin)).toEqual([]);
  expect((await get('/feed.xml', { tag: 'juliett' })).status).toBe(404);
  expect(namesOf((await tagged(['Juliett'])).tags)).toEqual(['Juliett']);
});

describe('a tag of a private section', () => {
  let inside;
  beforeAll(async () => {
    const { section } = await createPrivateSection(admin);
    inside = (tags) => tagged(tags, admin, { sectionId: section.id });
  });

  it('keeps its spelling there when an outsider types it otherwise', async () => {
    const post = await inside(['KILO']);
    expect(namesOf((await tagged(['kilo'])).tags)).toEqual(['kilo']);
    expect(await tagsOn(post)).toEqual(['KILO']);
    expect([await listed({ tag: 'Kilo' }), await listed({ tag: 'Kilo' }, admin)]).toEqual([
      ['kilo'],
      ['KILO'],
    ]);
  });

  it('is no conflict for a moderator who cannot read it, nor theirs to change', async () => {
    const post = await inside(['LIMA']);
    const [open] = (await tagged(['mike'])).tags;
    const refused = [await rename(post.tags[0], 'other'), await merge(open, post.tags[0])];
    expect(refused.map(({ status }) => status)).toEqual([404, 404]);
    expect(await ok(rename(open, 'Lima'))).toMatchObject({ name: 'Lima', postCount: 1 });
    expect(await tagsOn(post)).toEqual(['LIMA']);
  });

  it('does not show through an old name, and outsiders hear nothing of a rename', async () => {
    const post = await inside(['november', 'papa']);
    const open = await tagged(['quebec']);
    const guest = await watch(forum.guest(), ['feed']);
    await ok(rename(post.tags[0], 'oscar', admin));
    await ok(merge(post.tags[1], open.tags[0], admin));

    expect([await listed({ search: 'pap' }), await postIds({ tag: 'papa' })]).toEqual([[], []]);
    expect(await postIds({ tag: 'papa' }, admin)).toEqual([post.id, open.id]);
    const typed = await tagged(['november', 'papa']);
    expect(namesOf(typed.tags)).toEqual(['november', 'papa']);
    await guest.next('post:created', ({ id }) => id === typed.id);
    expect(guest.received('resync')).toEqual([]);
    expect(await checkForum()).toBe(0);
  });
});
