import { expect, it } from 'vitest';
import { createPost } from '@api/testing/content';
import { ReplyBox } from './support/editor';
import { newMember } from './support/forum';
import { textIn, withBrowser } from './support/pages';

const visit = withBrowser();

/** A reply box whose uploads get what `answer` does with each PUT. */
async function openWithUploads(answer) {
  const member = await newMember();
  const post = await createPost(member);
  const box = await ReplyBox.open(visit, member, '<p>Before</p>', post.id);
  await box.page.setRequestInterception(true);
  box.page.on('request', (request) => {
    const isUpload = request.method() === 'PUT' && request.url().includes('upload');
    void (isUpload ? answer(request) : request.continue());
  });
  const replies = async () =>
    (await member.get(`/api/posts/${post.id}/comments`)).body.map(({ content }) => content);
  return { box, replies };
}

const WITH_PICTURE = /^<p>Before<\/p><p><img src="\/objects\/[^"]+"><\/p><p>After<\/p>$/;

it('stops sending when a pasted picture fails, and lets it be retried', async () => {
  let release;
  const isSending = new Promise((resolve) => (release = resolve));
  let isDown = true;
  const { box, replies } = await openWithUploads(async (request) => {
    await isSending;
    await (isDown ? request.respond({ status: 503 }) : request.continue());
  });
  await box.pasteScreenshot();
  await box.type('After');
  await box.press('Control+Enter');
  release();
  await expect.poll(() => textIn(box.page)).toContain('image.png is not uploaded');
  expect(await replies()).toEqual([]);

  isDown = false;
  await box.button('Retry upload');
  await expect.poll(() => box.html()).toMatch(WITH_PICTURE);
  await box.button('Post Reply');
  await expect.poll(replies).toEqual([expect.stringMatching(WITH_PICTURE)]);
});

it('keeps a picture that is cut and pasted while it uploads', async () => {
  let release;
  const isMoved = new Promise((resolve) => (release = resolve));
  const { box } = await openWithUploads((request) => isMoved.then(() => request.continue()));
  await box.pasteScreenshot();
  await box.type('After');
  await box.press('Control+a', 'Control+x', 'Control+v');
  await expect.poll(() => box.html()).toBe('<p>Before</p><p>After</p>');
  release();
  await expect.poll(() => box.html()).toMatch(WITH_PICTURE);
});
