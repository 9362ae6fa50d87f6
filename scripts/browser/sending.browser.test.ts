import { describe, expect, it, vi } from 'vitest';
import { uploadFile } from '@api/features/uploads/testing';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
import {
  dropFile,
  expectText,
  pastedText,
  pastePicture,
  press,
  withControl,
  write,
  written,
} from './support/forms';
import { admin, newMember } from './support/forum';
import { holdNext } from './support/network';
import { byRole, openTab, textIn, withBrowser } from './support/pages';

// Some of these load a page three times.
vi.setConfig({ testTimeout: 120_000 });

const visit = withBrowser();

const UPLOAD = 'PUT /api/objects/upload/*';
const REPLY = 'POST /api/posts/*/comments';

const postsOf = (member) => ok(member.get(`/api/posts?authorId=${member.user.id}`));
const repliesTo = (member, post) => ok(member.get(`/api/posts/${post.id}/comments`));
const textsOf = (records) => records.map(({ content }) => content.replace(/<[^>]+>/g, ''));

async function openThread(prepare) {
  const member = await newMember('writer');
  const post = await createPost(member);
  const reply = await prepare?.(member, post);
  return { member, post, reply, page: await visit(member, `/posts/${post.id}`) };
}

async function startPost() {
  const member = await newMember('writer');
  const page = await visit(member, `/home?sectionId=${SECTION.perspective}`);
  await press(page, 'New Post');
  await write(page, 'Title', 'Valve');
  await write(page, 'Content', 'Stuck');
  return { member, page };
}

describe('a send that is called off', () => {
  async function discardWhileUploading(page, button) {
    const upload = await holdNext(page, 'Request', UPLOAD);
    await pastePicture(page);
    await upload.reached;
    await press(page, button);
    await press(page, 'Cancel');
    await press(page, 'Discard');
    await upload.release();
    await page.waitForNetworkIdle();
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('draft:');
  }

  it('publishes no post', async () => {
    const { member, page } = await startPost();
    await discardWhileUploading(page, 'Create Post');
    expect(await postsOf(member)).toEqual([]);
  });

  it('saves no edit', async () => {
    const { member, page } = await openThread();
    await press(page, 'Edit post');
    await write(page, 'Content', ' No');
    await discardWhileUploading(page, 'Save');
    expect(await postsOf(member)).toMatchObject([{ editedAt: null }]);
  });

  it('locks the fields until Cancel, and then sends the corrected title', async () => {
    const { member, page } = await startPost();
    const upload = await holdNext(page, 'Request', UPLOAD);
    await dropFile(page, 'trend.csv');
    await press(page, 'Create Post');
    await upload.reached;
    const open = '[role=dialog] :is(input, select):not(:disabled, [inert] *)';
    expect(await page.$$(open)).toEqual([]);

    await press(page, 'Cancel');
    await upload.release();
    await expectText(page, 'File uploaded successfully');
    await press(page, 'Keep Writing');
    await write(page, 'Title', ' V2');
    await press(page, 'Create Post');
    await expectText(page, 'Post created');
    expect(await postsOf(member)).toMatchObject([
      { title: 'Valve V2', attachments: [{ name: 'trend.csv' }] },
    ]);
  });

  it('says so if the post had already gone', async () => {
    const { page } = await startPost();
    const answer = await holdNext(page, 'Response', 'POST /api/posts');
    await press(page, 'Create Post');
    await answer.reached;
    await press(page, 'Cancel');
    await expectText(page, 'Discarding does not take that back');
    await press(page, 'Discard');
    await answer.release();
    await expectText(page, 'It had already gone when you cancelled');
    expect(page.url()).toContain('/home');
  });

  it('keeps the reply of one who leaves, and names the file that it lost', async () => {
    const { member, post, page } = await openThread();
    const upload = await holdNext(page, 'Request', UPLOAD);
    await write(page, 'Reply', 'See log');
    await dropFile(page, 'fault.log');
    await upload.reached;
    await press(page, 'Post Reply');
    await byRole(page, 'link', 'About').click();
    await expectText(page, 'The form closed before it had gone');
    await upload.release();

    await page.goBack();
    await expectText(page, 'not kept with this draft: fault.log');
    await expect.poll(() => written(page, 'Reply')).toBe('See log');
    expect(await repliesTo(member, post)).toEqual([]);
  });
});

describe('a send whose answer is lost', () => {
  async function sendUnanswered(page, button, call) {
    const answer = await holdNext(page, 'Response', call);
    await press(page, button);
    await answer.lose();
    await expectText(page, 'Failed to');
  }

  it('gives one reply with the new text, also after a reload', async () => {
    const { member, post, page } = await openThread();
    await write(page, 'Reply', 'Fuse');
    await sendUnanswered(page, 'Post Reply', REPLY);
    await page.reload();
    await expectText(page, 'Your last send was not confirmed');
    await write(page, 'Reply', '.');
    await press(page, 'Post Reply');
    await expectText(page, 'Comment posted');
    expect(textsOf(await repliesTo(member, post))).toEqual(['Fuse.']);
  });

  it('is not replaced by the next reply of one who empties the box', async () => {
    const { member, post, page } = await openThread();
    await write(page, 'Reply', 'One');
    await sendUnanswered(page, 'Post Reply', REPLY);
    await write(page, 'Reply', '');
    await withControl(page, 'a');
    await page.keyboard.press('Backspace');
    await expect.poll(() => textIn(page)).not.toContain('was not confirmed');
    await write(page, 'Reply', 'Two');
    await press(page, 'Post Reply');
    await expectText(page, 'Comment posted');
    expect(textsOf(await repliesTo(member, post))).toEqual(['One', 'Two']);
  });

  it('gives one post with the new title, and is no conflict for an edit', async () => {
    const { member, page } = await startPost();
    await sendUnanswered(page, 'Create Post', 'POST /api/posts');
    await write(page, 'Title', ' V2');
    await press(page, 'Create Post');
    await expectText(page, 'Post created');
    expect(await postsOf(member)).toMatchObject([{ title: 'Valve V2' }]);

    await expect.poll(() => textIn(page, 'h1')).toBe('Valve V2');
    await press(page, 'Edit post');
    await write(page, 'Title', '0');
    await sendUnanswered(page, 'Save', 'PUT /api/posts/*');
    await write(page, 'Title', '1');
    await press(page, 'Save');
    await expectText(page, 'Post updated successfully');
    expect(await postsOf(member)).toMatchObject([{ title: 'Valve V201' }]);
  });
});

describe('a draft', () => {
  it('is the same in two tabs, until one of them sends it', async () => {
    const { member, post, page } = await openThread();
    const other = await openTab(page.browserContext(), `/posts/${post.id}`);
    await byRole(other, 'textbox', 'Reply').wait();
    await write(page, 'Reply', 'Check F3');
    await expect.poll(() => written(other, 'Reply')).toBe('Check F3');
    await write(other, 'Reply', '!');
    await expect.poll(() => written(page, 'Reply')).toBe('Check F3!');

    await press(other, 'Post Reply');
    await expect.poll(() => written(page, 'Reply')).toBe('');
    expect(textsOf(await repliesTo(member, post))).toEqual(['Check F3!']);
  });

  it('can be copied once the thread is locked or deleted, and so can open edits', async () => {
    const { post, page } = await openThread(createReply);
    const staff = await admin();
    await write(page, 'Reply', 'Unsent');
    await press(page, 'Edit reply');
    await write(page, 'Edit reply', ' Twice.');

    await ok(staff.put(`/api/posts/${post.id}/lock`));
    await press(page, 'Copy Text');
    expect(await pastedText(page)).toBe('Unsent');

    await press(page, 'Edit post');
    await write(page, 'Content', ' Not now.');
    await ok(staff.delete(`/api/posts/${post.id}`));
    await expectText(page, 'This post has been deleted');
    await page.locator('[role=dialog] ::-p-text(Copy Text)').click();
    expect(await pastedText(page)).toBe('Pump trips on start\n\nIt ran yesterday. Not now.');

    // After a reload the thread may as well be private, so edits of its text are shown on request.
    await page.reload();
    await expectText(page, 'Unsent');
    expect(await textIn(page)).not.toContain('Twice.');
    await press(page, 'Show');
    await press(page, 'Show');
    await expect.poll(() => textIn(page)).toMatch(/Post not found.*Unsent.*Not now\..*Twice\./s);
  });

  it('of an edit is announced after a reload, and outlasts its reply', async () => {
    const { reply, page } = await openThread(createReply);
    await press(page, 'Edit reply');
    await write(page, 'Edit reply', ' Twice.');
    await page.reload();
    await press(page, 'Unsaved edit');
    await expect.poll(() => written(page, 'Edit reply')).toBe('Check the overload relay. Twice.');

    await ok((await admin()).delete(`/api/comments/${reply.id}`));
    await expectText(page, 'Your edit is kept under the replies');
    await page.reload();
    await expect.poll(() => textIn(page)).toMatch(/Your edit of a deleted reply.*relay\. Twice\./s);
  });

  it('of a post’s edit says after a reload which file was waiting', async () => {
    const { page } = await openThread();
    await press(page, 'Edit post');
    await dropFile(page, 'Line4.ACD', '[role=dialog]');
    await expectText(page, 'Waiting');
    await page.reload();
    await press(page, 'Unsaved edit');
    await expectText(page, 'not kept with this draft: Line4.ACD');
    await dropFile(page, 'Line4.ACD', '[role=dialog]');
    await expect.poll(() => textIn(page)).not.toContain('not kept with this draft');
  });

  it('of the profile outlasts its tab, and a save that it was typed during', async () => {
    const member = await newMember('writer');
    const page = await visit(member, '/profile');
    await write(page, 'Bio', 'Drives');
    await byRole(page, 'link', 'Account').click();
    await expectText(page, 'Password');
    await page.goBack();
    await expect.poll(() => written(page, 'Bio')).toBe('Drives');

    const answer = await holdNext(page, 'Response', 'PUT /api/users/profile');
    await press(page, 'Save Changes');
    await answer.reached;
    await write(page, 'Location', 'Lyon');
    await answer.release();
    await expectText(page, 'Profile updated successfully');
    await expectText(page, 'Unsaved changes');
    expect(await written(page, 'Location')).toBe('Lyon');
    expect(await ok(member.get('/api/auth/user'))).toMatchObject({ bio: 'Drives' });
  });
});

it('shows and replaces the file of a reply that is edited', async () => {
  const { member, post, page } = await openThread(async (author, thread) => {
    const { objectPath } = await uploadFile(author, 'old', 'old.log');
    return createReply(author, thread, { attachments: [objectPath] });
  });
  await press(page, 'Edit reply');
  await press(page, 'Remove old.log');
  await dropFile(page, 'new.log', 'article');
  await expectText(page, 'File uploaded successfully');
  await press(page, 'Save');
  await expectText(page, 'Comment updated');
  expect(await repliesTo(member, post)).toMatchObject([{ attachments: [{ name: 'new.log' }] }]);
});

it('saves no advertisement while its image uploads', async () => {
  const page = await visit(await admin(), '/admin');
  await press(page, 'Add Advertisement');
  await write(page, 'Title', 'Sample');
  const upload = await holdNext(page, 'Request', UPLOAD);
  await page.$eval('[role=dialog] input[type=file]', (input) => {
    const picked = new DataTransfer();
    picked.items.add(new File(['banner'], 'banner.png'));
    input.files = picked.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await upload.reached;
  await press(page, 'Create');
  await expectText(page, 'The image is still uploading');
});
