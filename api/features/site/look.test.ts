import { expect, it, onTestFinished } from 'vitest';
import { deriveAccent } from '@common/accent';
import { config } from '@api/config/config';
import { UploadModel } from '@api/db/models/upload';
import { download, uploadFile, uploadPicture } from '@api/features/uploads/testing';
import { ok } from '@api/testing/client';
import { withForum } from '@api/testing/forum';
import { watch } from '@api/testing/watcher';

const forum = withForum();
const site = () => ok(forum.guest().get('/api/config'));

it('holds one logo, shows it to a private forum’s guests, and announces each change', async () => {
  const admin = await forum.admin();
  const watcher = await watch(admin);
  config().privateForum = true;
  onTestFinished(() => void (config().privateForum = false));
  const kept = async () => UploadModel.distinct('name', { sweepAt: null });
  const setLogo = ({ url }) => admin.put('/api/logo', { imageUrl: url });

  const first = await ok(setLogo(await uploadPicture(admin, 'first.png')));
  const logo = await ok(setLogo(await uploadPicture(admin, 'second.png')));
  expect(logo.url).not.toBe(first.url);
  for (const file of [await uploadFile(admin, 'text'), { url: 'https://example.com/logo.png' }]) {
    expect(Object.keys((await setLogo(file)).body.errors)).toEqual(['imageUrl']);
  }
  expect((await site()).logo).toEqual({ url: logo.url, width: 40, height: 20 });
  expect((await download(forum.guest(), logo.url)).headers.get('content-type')).toBe('image/webp');
  expect(await kept()).toEqual(['second.png']);

  await ok(admin.delete('/api/logo'));
  expect((await site()).logo).toBeNull();
  expect((await download(forum.guest(), logo.url)).status).toBe(404);
  expect(await kept()).toEqual([]);
  await expect.poll(() => watcher.received('site:changed')).toHaveLength(3);
});

it('gives everyone the shades of the accent colour, and takes nothing but a colour', async () => {
  const admin = await forum.admin();
  const choose = (accentColor) => admin.put('/api/settings', { accentColor });
  const watcher = await watch(forum.guest());
  await ok(choose('#FFFF00'));
  for (const wrong of ['', 'red', '#fff', '#ffff00;}']) {
    expect(Object.keys((await choose(wrong)).body.errors)).toEqual(['accentColor']);
  }
  expect((await site()).accent).toEqual(deriveAccent('#ffff00'));
  await ok(choose(null));
  expect((await site()).accent).toBeNull();
  await expect.poll(() => watcher.received('site:changed')).toHaveLength(2);
});
