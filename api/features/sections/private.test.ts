import { beforeAll, describe, expect, it } from 'vitest';
import { bearerOf } from '@api/testing/accounts';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { createGroupOf, createPrivateThread, membershipPath } from '@api/testing/private-sections';
import { checkForum } from '../check/actions';
import { download, uploadPicture } from '../uploads/testing';

const forum = withForum();
let admin, people, a, b;

beforeAll(async () => {
  admin = await forum.admin();
  people = { admin, guest: forum.guest(), moderator: await forum.moderator() };
  for (const name of ['inA', 'inB', 'inBoth']) people[name] = await forum.member();
  a = (await createGroupOf(admin, [people.inA, people.inBoth])).id;
  b = (await createGroupOf(admin, [people.inB, people.inBoth])).id;
});

const EVERYONE = 'admin guest moderator inA inB inBoth';
const pathOf = ({ id }) => `/api/sections/${id}`;
const change = (section, fields) => ok(admin.put(pathOf(section), fields));
let made = 0;

/** A section with one thread, whose title, tag and reply have words that no other has. */
async function sectionWith(readGroupIds, parent) {
  const fields = { name: 'Customer', readGroupIds, parentId: parent?.id };
  const section = await ok(admin.post('/api/sections', fields));
  const [title, tag, answer] = ['ft', 'tg', 'rp'].map((letters) => `${letters}${7000 + ++made}`);
  const post = await createPost(admin, { title, tags: [tag], sectionId: section.id });
  await createReply(admin, post, { content: `<p>${answer}</p>` });
  return { ...section, post, tag, answer };
}

/** Who reads a section's thread. For each of them, all the ways to it and all counts must agree. */
async function readersOf({ post, tag, answer }) {
  const names = [];
  for (const [name, client] of Object.entries(people)) {
    const [page, found, tagged, tags, all, sections, stats] = await Promise.all(
      [
        `/posts/${post.id}`,
        `/posts?search=${answer}`,
        `/posts?tag=${tag}`,
        `/tags?search=${tag}`,
        '/posts?limit=100',
        '/sections',
        '/stats',
      ].map((path) => client.get(`/api${path}`)),
    );
    const count = Number(page.status === 200);
    const counts = [found, tagged, tags].map(({ headers }) => Number(headers.get('X-Total-Count')));
    const listed = all.body.filter(({ id }) => id === post.id).length;
    expect([...counts, found.body.length, listed], name).toEqual(Array(5).fill(count));
    const inSections = sections.body.reduce((sum, { postCount }) => sum + postCount, 0);
    expect([inSections, stats.body.totalPosts], name).toEqual([all.body.length, all.body.length]);
    if (count) names.push(name);
  }
  return names.join(' ');
}

describe('who reads a section', () => {
  it('follows its list at once, which an edit that leaves it out keeps', async () => {
    const section = await sectionWith(null);
    expect(await readersOf(section)).toBe(EVERYONE);
    for (const [fields, readers] of [
      [{ readGroupIds: [a, b] }, 'admin inA inB inBoth'],
      [{ name: 'Renamed' }, 'admin inA inB inBoth'],
      [{ readGroupIds: [] }, 'admin'],
      [{ readGroupIds: null }, EVERYONE],
    ]) {
      expect(await change(section, fields)).toMatchObject(fields);
      expect(await readersOf(section)).toBe(readers);
    }
  });

  it('can only be narrowed by a subsection', async () => {
    const parent = await sectionWith([a]);
    const child = await sectionWith(null, parent);
    expect(child).toMatchObject({ readGroupIds: null, isPrivate: true });
    expect(await readersOf(child)).toBe('admin inA inBoth');
    await change(child, { readGroupIds: [b] });
    expect(await readersOf(child)).toBe('admin inBoth');
  });

  it('stays the same when a subsection moves out, until it is opened by name', async () => {
    const child = await sectionWith(null, await sectionWith([a]));
    expect(await change(child, { parentId: SECTION.ignition })).toMatchObject({
      readGroupIds: [a],
    });
    expect(await readersOf(child)).toBe('admin inA inBoth');
    await change(child, { parentId: null, readGroupIds: null });
    expect(await readersOf(child)).toBe(EVERYONE);
  });

  it('narrows when a section moves under a private one', async () => {
    const section = await sectionWith(null);
    await change(section, { parentId: (await sectionWith([b])).id });
    expect(await readersOf(section)).toBe('admin inB inBoth');
  });

  it('is the admins alone once its last group is deleted, which can then not be named', async () => {
    const group = await createGroupOf(admin, [people.inA]);
    const section = await sectionWith([group.id]);
    await ok(admin.delete(`/api/groups/${group.id}`));
    expect(await readersOf(section)).toBe('admin');
    const { status, body } = await admin.put(pathOf(section), { readGroupIds: [group.id] });
    expect([status, Object.keys(body.errors)]).toEqual([400, ['readGroupIds']]);
  });
});

describe('a thread', () => {
  it('takes the readers of each section that it is moved to', async () => {
    const [section, other] = [await sectionWith([a]), await sectionWith([b])];
    for (const [sectionId, readers] of [
      [SECTION.inTouch, EVERYONE],
      [other.id, 'admin inB inBoth'],
    ]) {
      await ok(admin.put(`/api/posts/${section.post.id}`, { sectionId }));
      expect(await readersOf(section)).toBe(readers);
    }
  });

  it('goes from a deleted section to more readers only if told to', async () => {
    const section = await sectionWith([a], { id: SECTION.ignition });
    const { status, body } = await admin.delete(pathOf(section));
    expect([status, body.errors.moveTo]).toEqual([409, expect.stringContaining('More people')]);
    expect(await readersOf(section)).toBe('admin inA inBoth');
    await ok(admin.delete(`${pathOf(section)}?moveTo=${SECTION.ignition}`));
    expect(await readersOf(section)).toBe(EVERYONE);
  });

  it('takes the readers of each section that replaces its own', async () => {
    const [section, first, last] = [
      await sectionWith(null),
      await sectionWith([a]),
      await sectionWith([b]),
    ];
    await ok(admin.delete(`${pathOf(section)}?moveTo=${first.id}`));
    expect(await readersOf(section)).toBe('admin inA inBoth');
    await ok(admin.delete(`${pathOf(first)}?moveTo=${last.id}`));
    expect(await readersOf(section)).toBe('admin inB inBoth');
  });

  it('is not crowded out of a short list by hidden ones that fit better', async () => {
    const open = await createPost(admin, { title: 'Boiler feedwater alarm' });
    const alike = await createPost(admin, { title: 'Feedwater level in the boiler drum' });
    const section = await sectionWith(null);
    for (let n = 0; n < 6; n++)
      await createPost(admin, { title: open.title, sectionId: section.id });
    const idsAt = async (path) => (await ok(people.guest.get(path))).map(({ id }) => id);
    expect(await idsAt(`/api/posts/${open.id}/related`)).not.toContain(alike.id);

    await change(section, { readGroupIds: [] });
    expect(await idsAt(`/api/posts/${open.id}/related`)).toEqual([alike.id]);
    expect(await idsAt(`/api/posts/similar?title=${open.title}&limit=1`)).toEqual([open.id]);
    expect(await idsAt(`/api/posts?search=${open.title}&limit=1`)).toEqual([open.id]);
    expect(await idsAt('/api/posts?limit=2')).toEqual([alike.id, open.id]);
  });

  it('and its file may be kept by no shared cache', async () => {
    const { url, thumbnailUrl } = await uploadPicture(admin);
    const { post } = await createPrivateThread(admin, people.inA, { attachments: [url] });
    const paths = [`/posts/${post.id}`, `/api/posts/${post.id}`, '/feed.xml', '/sitemap.xml'];
    for (const path of [url, thumbnailUrl, ...paths]) {
      const { status, headers } = await download(people.inA, path);
      expect([status, headers.get('cache-control')], path).toEqual([
        200,
        expect.stringMatching(/^private,/),
      ]);
    }
    const etag = (await download(people.inA, url)).headers.get('etag');
    expect((await people.inB.get(url, { 'if-none-match': etag })).status).toBe(404);
  });

  it('keeps a file that an edit took out of it from a sender who has left', async () => {
    const member = await forum.member();
    const { group, post } = await createPrivateThread(admin, member);
    const { url } = await uploadPicture(member);
    const reply = await createReply(member, post, { attachments: [url] });
    await ok(member.put(`/api/comments/${reply.id}`, { content: reply.content, attachments: [] }));
    expect((await download(member, url)).status).toBe(200);
    await ok(admin.delete(membershipPath(group, member)));
    expect((await download(member, url)).status).toBe(404);
  });

  it('is read with an API token for as long as its member may', async () => {
    const member = await forum.member();
    const { group, post } = await createPrivateThread(admin, member);
    const bearer = await bearerOf(member);
    const status = async () => (await forum.guest().get(`/api/posts/${post.id}`, bearer)).status;
    expect(await status()).toBe(200);
    await ok(admin.delete(membershipPath(group, member)));
    expect(await status()).toBe(404);
  });
});

it('all this leaves nothing for `check` to find', async () => {
  const faults = [];
  await checkForum({ onFault: (message) => faults.push(message) });
  expect(faults).toEqual([]);
});
