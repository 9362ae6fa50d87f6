import { expect, it } from 'vitest';
import { UNTOUCHED_TEMPLATE } from '@common/templates';
import { SectionTemplateModel } from '@api/db/models/section-template';
import { ok } from '@api/testing/client';
import { withForum } from '@api/testing/forum';
import { watch } from '@api/testing/watcher';

const forum = withForum();
const template = '<p><strong>Product:</strong></p><p><strong>Version:</strong></p>';

async function createFamily(admin, fields) {
  const main = await ok(admin.post('/api/sections', { name: 'Drives', template, ...fields }));
  const sub = await ok(admin.post('/api/sections', { name: 'Servo', parentId: main.id }));
  return [main, sub].map(({ id }) => ({ id, path: `/api/sections/${id}` }));
}

it('is cleaned, inherited, kept when left out, and in no list of sections', async () => {
  const admin = await forum.admin();
  const [main, sub] = await createFamily(admin, { template: `${template}<script>1</script>` });
  const read = ({ path }) => ok(forum.guest().get(`${path}/template`));
  await ok(admin.put(main.path, { name: 'Motors' }));
  expect(await read(main)).toEqual({ template, isInherited: false });
  expect(await read(sub)).toEqual({ template, isInherited: true });

  const watcher = await watch(forum.guest(), ['feed']);
  await ok(admin.put(sub.path, { description: 'Axes', template: '<p>Product?</p>' }));
  expect(await read(sub)).toEqual({ template: '<p>Product?</p>', isInherited: false });
  await expect.poll(() => JSON.stringify(watcher.received('sections:changed'))).toContain('Axes');
  const sent = [watcher.events, await ok(admin.get('/api/sections'))];
  expect(JSON.stringify(sent)).not.toMatch(/Product[:?]/);

  await ok(admin.put(sub.path, { template: '<p> </p>' }));
  expect((await ok(admin.get('/api/admin/log')))[0].changes).toEqual(['Template changed']);
  expect(await read(sub)).toEqual({ template, isInherited: true });
  await ok(admin.delete(main.path));
  expect(await SectionTemplateModel.countDocuments()).toBe(0);
});

it('is as private as its section, and refuses what it cannot hold', async () => {
  const admin = await forum.admin();
  const [main, sub] = await createFamily(admin, { readGroupIds: [] });
  const outsider = await forum.member();
  const absent = (await outsider.get('/api/sections/999999/template')).body;
  for (const { path } of [main, sub]) {
    expect(await outsider.get(`${path}/template`)).toMatchObject({ status: 404, body: absent });
  }
  const image = '<img src="https://example.com/a.png">';
  for (const wrong of [image, 'x'.repeat(5_001), '&'.repeat(2_000), '<div>'.repeat(60)]) {
    const { body } = await admin.put(main.path, { template: wrong });
    expect(Object.keys(body.errors)).toEqual(['template']);
  }
  await ok(admin.put(main.path, { template: null }));
  expect(await ok(admin.get(`${sub.path}/template`))).toEqual({
    template: null,
    isInherited: false,
  });
});

it('is no post until something is added to it', async () => {
  const [, { id: sectionId }] = await createFamily(await forum.admin());
  const member = await forum.member();
  const post = (content) => member.post('/api/posts', { title: 'Trips', sectionId, content });
  for (const content of [template, '<p>Product: </p><p><br></p><p>Version:&nbsp;</p>']) {
    expect((await post(content)).body.errors).toEqual({ content: UNTOUCHED_TEMPLATE });
  }
  for (const added of ['<p>7</p>', '<img src="https://example.com/a.png">']) {
    expect((await post(template + added)).status).toBe(201);
  }
});
