import { expect, it } from 'vitest';
import { ok } from '@api/testing/client';
import { createPost } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { createGroupOf, createPrivateSection } from '@api/testing/private-sections';
import { watch } from '@api/testing/watcher';

const forum = withForum();

it('has its readers read again when a section gains or loses its lock', async () => {
  const [admin, member] = [await forum.admin(), await forum.member()];
  const group = await createGroupOf(admin, [member]);
  const watcher = await watch(member);
  const resyncs = () => watcher.received('resync').length;

  const fields = { name: 'Sample plant', readGroupIds: [group.id] };
  const { id } = await ok(admin.post('/api/sections', fields));
  await expect.poll(resyncs).toBe(1);
  await ok(admin.put(`/api/sections/${id}`, { readGroupIds: null }));
  await expect.poll(resyncs).toBe(2);
  await ok(admin.put(`/api/sections/${id}`, fields));
  await expect.poll(resyncs).toBe(3);
});

it('lets no browser keep the page of someone who reads a private section', async () => {
  const [admin, member, outsider] = [
    await forum.admin(),
    await forum.member(),
    await forum.member(),
  ];
  const { section } = await createPrivateSection(admin, [member]);
  const { id } = await createPost(member, { sectionId: section.id });
  const cachingFor = async (client) =>
    (await client.get(`/posts/${id}`)).headers.get('Cache-Control');

  expect(await cachingFor(member)).toBe('private, no-store');
  expect(await cachingFor(outsider)).toBe('private, no-cache');
});
