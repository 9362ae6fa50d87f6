import type { Page } from 'puppeteer-core';
import { describe, expect, it } from 'vitest';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { createPrivateSection, membershipPath } from '@api/testing/private-sections';
import { PASSWORD } from '../harness/server';
import { expectText, press, write, written } from './support/forms';
import { admin, forum, newMember, unique } from './support/forum';
import { holdNext } from './support/network';
import { byRole, openTab, textIn, withBrowser } from './support/pages';

const visit = withBrowser();

/** A private thread whose title, text, tag, reply and section all hold one word. */
async function privateThread() {
  const [owner, member] = await Promise.all([admin(), newMember()]);
  const secret = unique('secret');
  const { group, section } = await createPrivateSection(owner, [member], {
    name: `${secret} works`,
  });
  const post = await createPost(member, {
    title: `Boiler ${secret}`,
    content: `<p>Text ${secret}</p>`,
    tags: [secret],
    sectionId: section.id,
  });
  await createReply(owner, post, { content: `<p>Reply ${secret}</p>` });
  return {
    owner,
    member,
    secret,
    section,
    post,
    path: `/posts/${post.id}`,
    leave: () => ok(owner.delete(membershipPath(group, member))),
    join: () => ok(owner.put(membershipPath(group, member))),
  };
}

async function expectNoTrace(page: Page, secret: string): Promise<void> {
  await expect.poll(async () => (await page.title()) + (await textIn(page))).not.toContain(secret);
}

/** Returns the function that says whether the text has been on the page since, however briefly. */
async function watchFor(page: Page, text: string): Promise<() => Promise<boolean>> {
  const watch = await page.evaluateHandle((wanted) => {
    const state = { wasSeen: false };
    new MutationObserver(() => {
      state.wasSeen ||= document.body.textContent.includes(wanted);
    }).observe(document.body, { childList: true, subtree: true });
    return state;
  }, text);
  return () => watch.evaluate(({ wasSeen }) => wasSeen);
}

/** Hands the page's WebSockets to the test, which can refuse them or cut them off. */
async function reloadWithSockets(page: Page, mode: 'refused' | 'cut when offline'): Promise<void> {
  await page.evaluateOnNewDocument((isRefused) => {
    window.WebSocket = class extends WebSocket {
      constructor(url: string) {
        super(url);
        if (isRefused) this.close();
        window.addEventListener('offline', () => this.close());
      }
    };
  }, mode === 'refused');
  await page.reload();
  await page.waitForSelector(
    `[data-connection=${mode === 'refused' ? 'long-polling' : 'websocket'}]`,
  );
}

describe('losing access', () => {
  it('keeps an unsent reply but not what it quotes, over long polling', async () => {
    const { member, secret, post, path, leave, join } = await privateThread();
    const page = await visit(member, path);
    const content = `<blockquote><p>Reply ${secret}</p></blockquote><p>Half a thought</p>`;
    await page.evaluate(
      (key, draft) => localStorage.setItem(key, draft),
      `draft:${member.user.id}:reply:${post.id}`,
      JSON.stringify({ content }),
    );
    await reloadWithSockets(page, 'refused');
    await press(page, 'Edit post');
    await write(page, 'Title', ' again');

    await leave();
    await expectText(page, 'This post is no longer available');
    await expectText(page, 'Half a thought');
    await expectNoTrace(page, secret);
    expect(await page.title()).toContain('Post not found');

    await join();
    await expect.poll(() => written(page, 'Title')).toBe(`${post.title} again`);
    await expect
      .poll(() => textIn(page, '[aria-label="Your reply"]'))
      .toMatch(new RegExp(`${secret}.*Half a thought`, 's'));
  });

  it('while offline leaves nothing for Back to show', async () => {
    const { member, secret, post, leave } = await privateThread();
    const page = await visit(member, `/home?search=boiler`);
    await reloadWithSockets(page, 'cut when offline');
    await byRole(page, 'link', post.title).click();
    await expectText(page, `Reply ${secret}`);
    await byRole(page, 'link', `@${member.user.username}`).click();
    await expectText(page, 'Posts (1)');

    await page.setOfflineMode(true);
    await page.waitForSelector('[data-connection=websocket]', { hidden: true });
    await leave();
    await page.setOfflineMode(false);
    await expectText(page, 'Posts (0)');

    const wasSeen = await watchFor(page, post.title);
    await page.evaluate(() => history.go(-2));
    await expectText(page, 'No posts found');
    await page.goForward();
    await expectText(page, 'Post not found');
    expect(await wasSeen()).toBe(false);
    await expectNoTrace(page, secret);
  });

  it('by a move empties the suggestions and related threads, though their answers are slow', async () => {
    const { owner, member, secret, section, leave } = await privateThread();
    await leave();
    const word = unique('gearbox');
    const moved = await createPost(owner, { title: `${word} whines ${secret}`, tags: [word] });
    const open = await createPost(owner, { title: `${word} whines`, tags: [word] });
    const page = await visit(member, `/posts/${open.id}`);
    await expect.poll(() => textIn(page, '[aria-label="Related threads"]')).toContain(secret);
    await byRole(page, 'combobox', 'Search').fill(word);
    await expect.poll(() => textIn(page, '[aria-label=Suggestions]')).toContain(secret);

    await holdNext(page, 'Request', 'GET /related');
    await holdNext(page, 'Request', 'GET /api/posts?search=*');
    await ok(owner.put(`/api/posts/${moved.id}`, { sectionId: section.id }));
    await expectNoTrace(page, secret);
    expect(await textIn(page, '[aria-label=Suggestions]')).toContain(open.title);
  });
});

describe('a second tab', () => {
  it('that signs out leaves nothing private in the first, nor for its own Back', async () => {
    const { member, secret, path } = await privateThread();
    const first = await visit(member, '/home');
    await expectText(first, secret);
    const second = await openTab(first.browserContext(), path);
    await expectText(second, `Reply ${secret}`);

    await second.goto(`${forum.url}/api/logout`);
    await expectNoTrace(first, secret);
    await second.goBack();
    await expectNoTrace(second, secret);
    await expectText(second, 'Post not found');
  });

  it('that signs in and out takes along a tab that was a guest', async () => {
    const { member, secret, path } = await privateThread();
    const first = await visit(null, path);
    await expectText(first, 'Post not found');
    const second = await openTab(first.browserContext(), '/sign-in');
    await second.locator('input[autocomplete=username]').fill(member.user.username);
    await second.locator('input[type=password]').fill(PASSWORD);
    await second.keyboard.press('Enter');
    await expectText(first, `Reply ${secret}`);

    await second.goto(`${forum.url}/api/logout`);
    await expectText(first, 'Post not found');
    await expectNoTrace(first, secret);
  });

  it('that signs in as someone else takes away the thread and the post being written', async () => {
    const { member, secret, path } = await privateThread();
    const { username } = (await newMember()).user;
    const first = await visit(member, path);
    await press(first, 'New Post');
    await write(first, 'Title', secret);

    const second = await openTab(first.browserContext(), '/about');
    await second.evaluate(
      (body) =>
        fetch('/api/auth/login', {
          method: 'POST',
          headers: { 'Content-Type': 'application/json' },
          body,
        }),
      JSON.stringify({ username, password: PASSWORD }),
    );
    await second.reload();
    await expectText(first, 'Post not found');
    await expectNoTrace(first, secret);
    await expect.poll(() => written(first, 'Title')).toBe('');
  });
});
