import { beforeAll, describe, expect, it } from 'vitest';
import { hasRead } from '@common/unread';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { forum, newMember } from './support/forum';
import { byRole, openTab, textIn, withBrowser } from './support/pages';
import { addReplies, placeIn, replyAt, scrollToReply } from './support/threads';

const visit = withBrowser();
const PHONE = { width: 375, height: 700 };
const DESKTOP = { width: 1440, height: 900 };
const PICTURE = `${forum.url}/sample-trend.svg`;
const WITH_PICTURE = `<p>Sample trend:</p><p><img src="${PICTURE}" alt="Trend"></p>`;
const TALL = '<p>A line of a sample log.</p>'.repeat(80);

let author;
beforeAll(async () => {
  author = await newMember('author');
});

const marksOf = (member, post) => ok(member.get(`/api/posts/${post.id}`));
const readUpTo = (member, post, position) =>
  ok(member.put(`/api/posts/${post.id}/read`, { position }));
const isRead = async (member, post, position) => hasRead(await marksOf(member, post), position);
const expectPlace = (page, position, past = 0) =>
  expect.poll(() => placeIn(page)).toEqual({ position, past });
const bellOf = (page) =>
  page.evaluate(() => document.querySelector('header [aria-label^=Notifications]')?.ariaLabel);
const click = (page, selector) => page.$eval(selector, (element) => element.click());
const back = (page) => page.evaluate(() => history.back());

/** Opens a page whose pictures load only when the returned function is called. */
async function visitWithSlowPictures(member, path, viewport) {
  const page = await visit(member, '/robots.txt');
  await page.setViewport(viewport);
  let loadPictures;
  const allowed = new Promise((resolve) => (loadPictures = resolve));
  const body = '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="900"/>';
  await page.setRequestInterception(true);
  page.on('request', async (request) => {
    if (request.url() !== PICTURE) return request.continue();
    await allowed;
    return request.respond({ contentType: 'image/svg+xml', body });
  });
  await page.goto(new URL(path, page.url()).href, { waitUntil: 'domcontentloaded' });
  return { page, loadPictures };
}

describe('in a thread of 300', () => {
  let post, replies;
  const pathTo = (position) => `/posts/${post.id}#reply-${replies[position - 1].id}`;

  beforeAll(async () => {
    post = await createPost(author);
    replies = await addReplies(author, post, 120);
    replies.push(await createReply(author, post, { parentId: replies[4].id }));
    replies.push(...(await addReplies(author, post, 179)));
  });

  it.each([
    ['desktop', DESKTOP],
    ['phone', PHONE],
  ])('Back and a reload return to the same reply on a %s', async (_name, viewport) => {
    const reader = await newMember();
    await readUpTo(reader, post, 110);
    const page = await visit(reader, `/posts/${post.id}`);
    await page.setViewport(viewport);
    await expectPlace(page, 111);
    await scrollToReply(page, 120, 40);
    await expect.poll(() => isRead(reader, post, 121)).toBe(true);

    await click(page, `${replyAt(121)} a[href^="/users/"]`);
    await page.waitForSelector(replyAt(120), { hidden: true });
    await back(page);
    await expectPlace(page, 120, 40);
    await page.reload();
    await expectPlace(page, 120, 40);

    await byRole(page, 'link', 'In reply to an earlier reply').click();
    await expectPlace(page, 5);
    await back(page);
    await expectPlace(page, 120, 40);
    await page.evaluate(() => history.forward());
    await expectPlace(page, 5);
    expect(await isRead(reader, post, 130)).toBe(false);
  });

  it('a guest who came by a link returns to where they had read on to', async () => {
    const page = await visit(null, pathTo(200));
    await expectPlace(page, 200);
    await scrollToReply(page, 220);
    await page.reload();
    await expectPlace(page, 220);
    await page.goto(new URL('/robots.txt', page.url()).href);
    await page.goBack();
    await expectPlace(page, 220);

    await page.goto(new URL('/robots.txt', page.url()).href);
    await page.goto(new URL(pathTo(200), page.url()).href);
    await expectPlace(page, 200);

    // Navigates as a plain link in someone's text does, without the router.
    await scrollToReply(page, 210);
    for (const position of [30, 200]) {
      await page.evaluate((path) => location.assign(path), pathTo(position));
      await expectPlace(page, position);
    }
  });

  it('a jump to the end leaves the rest unread, until all is marked read', async () => {
    const reader = await newMember();
    await readUpTo(reader, post, 146);
    const page = await visit(reader, pathTo(300));
    await expect.poll(() => isRead(reader, post, 300)).toBe(true);
    expect(await marksOf(reader, post)).toMatchObject({ readPosition: 146 });
    expect(await textIn(page)).toContain('Unread replies from #147');
    expect(await textIn(page)).not.toContain('New since your last visit');

    const later = await openTab(page.browserContext(), `/posts/${post.id}`);
    await expectPlace(later, 147);
    expect(await textIn(later, replyAt(147))).toContain('New since your last visit');
    await byRole(later, 'button', 'Mark all read').click();
    await expect.poll(() => marksOf(reader, post)).toMatchObject({ readPosition: 300 });
    await expect.poll(() => textIn(page)).not.toMatch(/Unread replies|Mark all read/);
  });

  it('“First unread” leads to what was skipped, and Back leads back', async () => {
    const reader = await newMember();
    await readUpTo(reader, post, 20);
    const page = await visit(reader, pathTo(100));
    await expectPlace(page, 100);
    await scrollToReply(page, 105);
    await (await byRole(page, 'button', 'First unread').waitHandle()).evaluate((it) => it.click());
    await expectPlace(page, 21);
    await back(page);
    await expectPlace(page, 105);
  });
});

it.each([
  ['desktop', DESKTOP],
  ['phone', PHONE],
])('holds the last reply on a %s while pictures above it load', async (_name, viewport) => {
  const post = await createPost(author, { content: WITH_PICTURE });
  await addReplies(
    author,
    post,
    3,
    '<pre><code class="language-ladder">XIC(A)OTE(B);</code></pre>',
  );
  await addReplies(author, post, 6, WITH_PICTURE);
  const last = await createReply(author, post);
  const path = `/posts/${post.id}#reply-${last.id}`;
  const { page, loadPictures } = await visitWithSlowPictures(null, path, viewport);
  await page.waitForSelector(`${replyAt(10)}:focus`);
  // As in browsers that do not hold the page steady by themselves.
  await page.addStyleTag({ content: '* { overflow-anchor: none }' });
  loadPictures();
  await page.waitForFunction(
    (css) =>
      document.querySelector(css).height > 0 && document.querySelector(css).naturalHeight > 0,
    {},
    `${replyAt(9)} img[alt=Trend]`,
  );
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await (await page.$(replyAt(10))).isIntersectingViewport({ threshold: 1 })).toBe(true);
});

describe('a reply is read', () => {
  it('not when only its top edge was seen, and though it is taller than the screen', async () => {
    const reader = await newMember();
    const post = await createPost(author);
    await addReplies(author, post, 1);
    await addReplies(author, post, 2, TALL);
    const page = await visit(reader, `/posts/${post.id}`);
    await expect.poll(() => isRead(reader, post, 1)).toBe(true);
    expect(await (await page.$(replyAt(2))).isIntersectingViewport()).toBe(true);
    expect(await isRead(reader, post, 2)).toBe(false);

    // After the reload, the page no longer knows that the top of reply 2 was seen.
    await scrollToReply(page, 2, 1000);
    await page.reload();
    await expectPlace(page, 2, 1000);
    await scrollToReply(page, 3, -700);
    await expect.poll(() => marksOf(reader, post)).toMatchObject({ readPosition: 2 });
  });

  it('not while its picture has yet to load', async () => {
    const reader = await newMember();
    const post = await createPost(author);
    await addReplies(author, post, 1, WITH_PICTURE);
    await addReplies(author, post, 1);
    const tall = { width: 1280, height: 1600 };
    const { loadPictures } = await visitWithSlowPictures(reader, `/posts/${post.id}`, tall);
    await expect.poll(() => isRead(reader, post, 2)).toBe(true);
    expect(await isRead(reader, post, 1)).toBe(false);
    loadPictures();
    await expect.poll(() => isRead(reader, post, 1)).toBe(true);
  });

  it('with its notification, in every tab, and not in a hidden one', async () => {
    const asker = await newMember();
    const post = await createPost(asker);
    const thread = await visit(asker, `/posts/${post.id}`);
    await expect.poll(() => textIn(thread)).toContain('No replies yet');
    const other = await openTab(thread.browserContext(), '/about');
    await other.bringToFront();
    await expect.poll(() => thread.evaluate(() => document.hidden)).toBe(true);

    await createReply(author, post);
    await expect.poll(() => textIn(thread)).toContain('Check the overload relay.');
    await createReply(author, post, { content: TALL });
    for (const tab of [thread, other])
      await expect.poll(() => bellOf(tab)).toBe('Notifications, 2 unread');

    await thread.bringToFront();
    for (const tab of [thread, other])
      await expect.poll(() => bellOf(tab)).toBe('Notifications, 1 unread');
  });
});

describe('a new reply appears', () => {
  async function expectLive(page, post, position) {
    await page.waitForSelector(replyAt(position - 1));
    await createReply(author, post);
    await expect.poll(() => textIn(page, replyAt(position))).toContain('overload relay');
    expect(await textIn(page)).not.toContain('Show later replies');
  }

  it('after exactly one page, 41 unread, and exactly two pages', async () => {
    const reader = await newMember();
    const post = await createPost(author);
    await addReplies(author, post, 50);
    await expectLive(await visit(null, `/posts/${post.id}`), post, 51);

    await addReplies(author, post, 48);
    await readUpTo(reader, post, 58);
    await expectLive(await visit(reader, `/posts/${post.id}`), post, 100);

    const page = await visit(null, `/posts/${post.id}`);
    await byRole(page, 'button', 'Show later replies').click();
    await expectLive(page, post, 101);
  });

  it('when the only reply beyond the page has been deleted', async () => {
    const post = await createPost(author);
    const replies = await addReplies(author, post, 51);
    const page = await visit(null, `/posts/${post.id}`);
    await byRole(page, 'button', 'Show later replies').wait();
    await ok(author.delete(`/api/comments/${replies[50].id}`));
    await expect.poll(() => textIn(page)).not.toContain('Show later replies');
    await createReply(author, post);
    await expect.poll(() => textIn(page, replyAt(52))).toContain('overload relay');
  });
});
