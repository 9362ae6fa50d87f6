import { expect, it } from 'vitest';
import { uploadPicture } from '@api/features/uploads/testing';
import { createPost } from '@api/testing/content';
import { dropFile, expectText, press, write, written } from './support/forms';
import { newMember, unique } from './support/forum';
import { holdNext } from './support/network';
import { byRole, textIn, withBrowser } from './support/pages';

const visit = withBrowser();

/** Marks the page, and returns a function that checks that it has not been reloaded since. */
async function markPage(page) {
  await page.evaluate(() => (window.isMarked = true));
  return () => page.evaluate(() => window.isMarked === true);
}

it('fails alone offline, and recovers: the zoom, the uploader and a page', async () => {
  const member = await newMember('offline');
  const { objectPath } = await uploadPicture(member);
  const tag = unique('offline');
  const post = await createPost(member, { attachments: [objectPath], tags: [tag] });
  const page = await visit(member, `/tags/${tag}`);
  await byRole(page, 'button', 'Zoom screen.png').wait();
  const isSamePage = await markPage(page);

  await page.setOfflineMode(true);
  await press(page, 'Zoom screen.png');
  await expectText(page, 'This could not be opened');
  await page.locator(`a[href="/posts/${post.id}"]`).click();
  await expectText(page, 'This page could not be loaded');
  await page.setOfflineMode(false);
  await write(page, 'Reply', 'Kept');

  await page.setOfflineMode(true);
  await dropFile(page, 'fault.log');
  await expectText(page, 'The uploader could not be loaded');
  await page.setOfflineMode(false);
  await expectText(page, 'File uploaded successfully');
  expect(await written(page, 'Reply')).toBe('Kept');

  await press(page, 'Zoom screen.png');
  await byRole(page, 'button', 'Actual Size').wait();
  expect(await isSamePage()).toBe(true);
});

it('reads a thread without the editor and the highlighter, which come when they can', async () => {
  const member = await newMember('offline');
  const content = '<pre><code class="language-iecst">IF a THEN b := 1; END_IF</code></pre>';
  const post = await createPost(member, { content });
  const page = await visit(member, '/about');
  const network = await page.createCDPSession();
  await network.send('Network.enable');
  await network.send('Network.setBlockedURLs', { urls: ['*/editor-panel-*', '*/highlight-*'] });
  await page.goto(new URL(`/posts/${post.id}`, page.url()).href);
  const isSamePage = await markPage(page);

  await expectText(page, 'This could not be loaded');
  expect(await textIn(page, 'article pre')).toBe('IF a THEN b := 1; END_IF');
  await network.send('Network.setBlockedURLs', { urls: [] });
  await write(page, 'Reply', 'Back');
  await expect.poll(() => textIn(page, '.hljs-keyword')).toBe('IF');
  expect(await isSamePage()).toBe(true);
});

it('reloads a tab whose code an upgrade has taken away', async () => {
  const page = await visit(await newMember('offline'), '/home');
  await byRole(page, 'link', 'About').wait();
  const network = await page.createCDPSession();
  await network.send('Fetch.enable', { patterns: [{ urlPattern: '*/about-page-*' }] });
  network.on('Fetch.requestPaused', ({ requestId }) =>
    network.send('Fetch.fulfillRequest', { requestId, responseCode: 404 }),
  );
  const reload = await holdNext(page, 'Request', 'GET /about');
  await byRole(page, 'link', 'About').click();

  await reload.reached;
  await network.send('Fetch.disable');
  await Promise.all([page.waitForNavigation(), reload.release()]);
  await expect.poll(() => textIn(page, 'h1')).toContain('About');
});
