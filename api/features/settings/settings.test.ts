import { expect, it } from 'vitest';
import { ok } from '@api/testing/client';
import { withForum } from '@api/testing/forum';

const forum = withForum();

it('starts guarded against spam, and keeps what a change leaves out', async () => {
  const admin = await forum.admin();
  const defaults = await ok(admin.get('/api/settings'));
  expect(defaults).toMatchObject({ newcomerReview: 'suspicious', flagsToHide: 3 });

  await ok(admin.put('/api/settings', { flagsToHide: 0 }));
  const changed = await ok(admin.put('/api/settings', { newcomerReview: 'all' }));
  expect(changed).toEqual({ ...defaults, newcomerReview: 'all', flagsToHide: 0 });
  expect(await ok(admin.get('/api/settings'))).toEqual(changed);

  await ok(admin.put('/api/settings', changed));
  expect(await ok(admin.get('/api/admin/log'))).toMatchObject([
    { action: 'settings.edit', subject: 'newcomerReview' },
    { action: 'settings.edit', subject: 'flagsToHide' },
  ]);
});

it.each([{ newcomerReview: 'some' }, { flagsToHide: -1 }, { flagsToHide: 101 }])(
  'refuses %j, and names the field',
  async (body) => {
    const answer = await (await forum.admin()).put('/api/settings', body);
    expect(answer.status).toBe(400);
    expect(Object.keys(answer.body.errors)).toEqual(Object.keys(body));
  },
);
