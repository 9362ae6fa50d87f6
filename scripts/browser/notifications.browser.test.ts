import type { Page } from 'puppeteer-core';
import { beforeAll, expect, it } from 'vitest';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { admin, forum, newMember } from './support/forum';
import { byRole, openTab, textIn, withBrowser } from './support/pages';

const visit = withBrowser();
const CARD = '[aria-label="Browser Notifications"]';
let author;
beforeAll(async () => void (author = await admin()));

/** Keeps the real notifications that a page makes, since no test can see the desktop. */
function record(page: Page) {
  return page.evaluate(() => {
    window.made = [];
    window.Notification = class extends Notification {
      constructor(...args) {
        super(...args);
        if (this.title) window.made.push(this);
      }
      close() {
        this.isClosed = true;
        super.close();
      }
    };
  });
}

async function madeIn(...pages: Page[]) {
  const read = () => window.made.map(({ title, body, isClosed }) => ({ title, body, isClosed }));
  return (await Promise.all(pages.map((page) => page.evaluate(read)))).flat();
}

const bellOf = (page: Page) =>
  page.evaluate(() => document.querySelector('header [aria-label^=Notifications]')?.ariaLabel);
const visibleTabs = (page: Page) =>
  page.evaluate(async () => {
    const { held } = await navigator.locks.query();
    return held.filter(({ name }) => name === 'visible-tab').length;
  });

/** A member who has turned them on, with two tabs of which the second is on screen. */
async function optedIn(title: string) {
  const member = await newMember();
  const post = await createPost(member, { title });
  const first = await visit(member, '/profile/account');
  const context = first.browserContext();
  await context.overridePermissions(forum.url, ['notifications']);
  await byRole(first, 'button', 'Turn On').click();
  await expect.poll(() => visibleTabs(first)).toBe(1);
  const second = await openTab(context, '/about');
  await second.waitForSelector('header [aria-label^=Notifications]');
  await expect.poll(() => visibleTabs(second)).toBe(1);
  const tabs = [first, second];
  for (const tab of tabs) await record(tab);

  async function lookAway() {
    await (await context.newPage()).bringToFront();
    await expect.poll(() => visibleTabs(first)).toBe(0);
  }
  return { member, post, tabs, lookAway };
}

it('shows one for all tabs, none while one is on screen, and opens the reply', async () => {
  const { post, tabs, lookAway } = await optedIn('<b>PV</b> & SP');
  await createReply(author, post);
  for (const tab of tabs) await expect.poll(() => bellOf(tab)).toBe('Notifications, 1 unread');

  await lookAway();
  const reply = await createReply(author, post);
  for (const tab of tabs) await expect.poll(() => bellOf(tab)).toBe('Notifications, 2 unread');
  await expect
    .poll(() => madeIn(...tabs))
    .toEqual([{ title: 'New reply', body: '@site-admin replied in “<b>PV</b> & SP”' }]);

  const shower = (await madeIn(tabs[0])).length > 0 ? tabs[0] : tabs[1];
  await shower.evaluate(() => window.made[0].dispatchEvent(new Event('click')));
  await expect.poll(() => shower.url()).toContain(`/posts/${post.id}#reply-${reply.id}`);
});

it('closes one whose reply is deleted, and the rest on signing out', async () => {
  const { member, post, tabs, lookAway } = await optedIn('Pump');
  const stillOpen = async () => (await madeIn(...tabs)).filter(({ isClosed }) => !isClosed).length;
  await lookAway();
  const reply = await createReply(author, post);
  await ok(author.put(`/api/posts/${post.id}/like`));
  await expect.poll(stillOpen).toBe(2);
  await ok(author.delete(`/api/comments/${reply.id}`));
  await expect.poll(stillOpen).toBe(1);

  await member.get('/api/logout');
  for (const tab of tabs) await expect.poll(() => bellOf(tab)).toBeUndefined();
  expect(await stillOpen()).toBe(0);
});

it('asks only on a click, and explains a refusal', async () => {
  const page = await visit(await newMember(), '/profile/account');
  await expect.poll(() => textIn(page, CARD)).toContain('Turn On');
  await page.browserContext().overridePermissions(forum.url, []);
  await byRole(page, 'button', 'Turn On').click();
  await expect.poll(() => textIn(page, CARD)).toContain('This browser blocks notifications');
});

it.each([
  [
    'only for sites on HTTPS',
    () => Object.defineProperty(window, 'isSecureContext', { value: false }),
  ],
  ['cannot show notifications', () => delete window.Notification],
])('says when a browser offers none: %s', async (reason, takeAway) => {
  const page = await visit(await newMember(), '/about');
  await page.evaluateOnNewDocument(takeAway);
  await page.goto(`${forum.url}/profile/account`);
  await expect.poll(() => textIn(page, CARD)).toContain(reason);
  expect(await textIn(page, CARD)).not.toContain('Turn On');
});
