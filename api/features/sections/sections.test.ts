import { beforeAll, describe, expect, it } from 'vitest';
import { PostModel } from '@api/db/models/post';
import { ok } from '@api/testing/client';
import { createPost, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';

const forum = withForum();
let admin;
beforeAll(async () => {
  admin = await forum.admin();
});

const create = (parentId = null) => ok(admin.post('/api/sections', { name: 'Spare', parentId }));

async function find(id) {
  const sections = await ok(admin.get('/api/sections'));
  return sections
    .flatMap((main) => [main, ...main.subsections])
    .find((section) => section.id === id);
}

it('starts with nine described sections of two to four subsections', async () => {
  const sections = await ok(forum.guest().get('/api/sections'));
  expect(sections.map(({ name }) => name)).toEqual([
    'Ignition',
    'AVEVA / Wonderware',
    'PI System',
    'Allen-Bradley',
    'Schneider Electric',
    'General Discussion',
    'Admin',
    'Siemens',
    'CODESYS / TwinCAT',
  ]);
  expect(sections.map(({ id }) => id)).toEqual([1, 5, 9, 13, 17, 21, 26, 29, 33]);
  for (const { description, subsections } of sections) {
    expect(description).not.toBe('');
    expect([2, 3, 4]).toContain(subsections.length);
  }
});

describe('saving a section', () => {
  it('stores its fields, and keeps those that an edit leaves out', async () => {
    const input = {
      name: 'Siemens',
      description: 'TIA Portal',
      icon: 'fas fa-industry',
      parentId: null,
    };
    const { status, body } = await admin.post('/api/sections', input);
    expect({ status, body }).toMatchObject({
      status: 201,
      body: { ...input, postCount: 0, subsections: [] },
    });
    expect(await ok(admin.put(`/api/sections/${body.id}`, { name: 'S7' }))).toEqual({
      ...body,
      name: 'S7',
    });
    expect((await admin.put('/api/sections/9999', input)).status).toBe(404);
  });

  it('refuses a blank name, and any parent but another main section', async () => {
    const main = await create();
    const child = await create(main.id);
    const refusal = async (id, input) =>
      (await admin.put(`/api/sections/${id}`, { name: 'X', ...input })).body.message;
    expect(await refusal(main.id, { name: ' ' })).toBe('Name is required');
    expect(await refusal(main.id, { parentId: main.id })).toBe(
      'A section cannot be its own parent',
    );
    expect(await refusal(main.id, { parentId: 9999 })).toBe('The parent section does not exist');
    expect(await refusal(main.id, { parentId: SECTION.ignition })).toMatch(/^Subsections cannot/);
    expect(await refusal(child.id, { parentId: SECTION.scripting })).toMatch(/^Subsections cannot/);
  });

  it('sets and clears that only admins post, whatever the name', async () => {
    const { id } = await ok(admin.post('/api/sections', { name: 'Admin', isAdminOnly: false }));
    const member = await forum.member();
    const post = () => createPost(member, { sectionId: id });
    await post();
    await ok(admin.put(`/api/sections/${id}`, { name: 'News', isAdminOnly: true }));
    await expect(post()).rejects.toThrow('403');
    await ok(admin.put(`/api/sections/${id}`, { isAdminOnly: false }));
    expect((await post()).sectionId).toBe(id);
  });

  it('keeps Admin for admins when it is renamed', async () => {
    await ok(admin.put(`/api/sections/${SECTION.admin}`, { name: 'Staff' }));
    await expect(
      createPost(await forum.member(), { sectionId: SECTION.announcements }),
    ).rejects.toThrow('403');
  });
});

describe('deleting a section', () => {
  it('moves a subsection’s posts to its parent', async () => {
    const main = await create();
    const child = await create(main.id);
    const post = await createPost(admin, { sectionId: child.id });
    expect((await find(main.id)).postCount).toBe(1);
    expect((await admin.delete(`/api/sections/${child.id}`)).status).toBe(204);
    expect((await ok(admin.get(`/api/posts/${post.id}`))).sectionId).toBe(main.id);
    expect(await find(main.id)).toMatchObject({ postCount: 1, subsections: [] });
  });

  it('moves its watchers with its posts, once each', async () => {
    const [leaving, target] = [await create(), await create()];
    const [member, both] = [await forum.member(), await forum.member()];
    for (const [watcher, { id }] of [
      [member, leaving],
      [both, leaving],
      [both, target],
    ])
      await ok(watcher.put(`/api/sections/${id}/watch`));
    await ok(admin.delete(`/api/sections/${leaving.id}?moveTo=${target.id}`));
    for (const watcher of [member, both])
      expect(await ok(watcher.get('/api/sections/watched'))).toEqual([target.id]);
  });

  it('needs a place for a main section’s posts', async () => {
    const [main, target] = [await create(), await create()];
    const child = await create(main.id);
    await createPost(admin, { sectionId: child.id });
    const remove = async (query) => (await admin.delete(`/api/sections/${main.id}${query}`)).status;
    expect([
      await remove(''),
      await remove(`?moveTo=${child.id}`),
      await remove('?moveTo=9999'),
    ]).toEqual([409, 400, 400]);
    expect([await remove(`?moveTo=${target.id}`), await remove('')]).toEqual([204, 404]);
    expect([await find(child.id), (await find(target.id)).postCount]).toEqual([undefined, 1]);
  });

  it('moves deleted posts too, so that a restored one is counted once in its new place', async () => {
    const [old, target] = [await create(), await create()];
    const post = await createPost(admin, { sectionId: old.id });
    await ok(admin.delete(`/api/posts/${post.id}`));
    await ok(admin.delete(`/api/sections/${old.id}?moveTo=${target.id}`));
    expect((await find(target.id)).postCount).toBe(0);
    expect((await ok(admin.post(`/api/posts/${post.id}/restore`))).sectionId).toBe(target.id);
    expect((await find(target.id)).postCount).toBe(1);
  });

  it('loses no post of many, or of those that arrive meanwhile', async () => {
    const [old, target] = [await create(), await create()];
    const post = () => admin.post('/api/posts', { title: 'T', content: 'x', sectionId: old.id });
    await Promise.all(Array.from({ length: 105 }, () => ok(post())));
    const answers = await Promise.all([
      admin.delete(`/api/sections/${old.id}?moveTo=${target.id}`),
      ...Array.from({ length: 10 }, post),
    ]);
    const total = 105 + answers.filter(({ status }) => status === 201).length;
    expect(await PostModel.countDocuments({ sectionId: target.id })).toBe(total);
    expect((await find(target.id)).postCount).toBe(total);
  });
});
