import { beforeAll, describe, expect, it } from 'vitest';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
import { addressOf, createPosts, scrollRowTo, topOf } from './support/feed';
import { newMember, unique } from './support/forum';
import { byRole, openTab, textIn, withBrowser } from './support/pages';

const visit = withBrowser();
const PAGES = 'nav[aria-label=Pages]';

const expectRowAt = (page, post, top) =>
  expect.poll(async () => Math.abs(((await topOf(page, post)) ?? Infinity) - top)).toBeLessThan(2);
const expectText = (page, text, selector = 'main') =>
  expect.poll(() => textIn(page, selector)).toContain(text);

async function search(page, text) {
  await byRole(page, 'combobox', 'Search').fill(text);
  await page.keyboard.press('Enter');
}

// These load several pages each, which takes a while on a busy machine.
describe('the place in a list', { timeout: 120_000 }, () => {
  const tag = unique('place');
  let author, posts;
  beforeAll(async () => {
    author = await newMember();
    posts = await createPosts(author, 32, { tags: [tag] });
  });

  it('is kept by Next and Back, and by a reload after which other posts lead', async () => {
    const page = await visit(null, `/tags/${tag}`);
    await scrollRowTo(page, posts[13], 300);
    const left = await topOf(page, posts[13]);
    await byRole(page, 'link', 'Next').click();
    await expectText(page, 'Showing posts 21-32', PAGES);
    expect(await topOf(page, posts[11])).toBeGreaterThan(0);
    await page.goBack();
    await expectRowAt(page, posts[13], left);

    await scrollRowTo(page, posts[22], -20);
    await createPost(await newMember(), { tags: [tag] });
    await createReply(author, posts[22]);
    await createReply(author, posts[0]);
    const next = await topOf(page, posts[21]);
    await page.reload();
    await expectRowAt(page, posts[21], next);

    await page.goto('about:blank');
    await page.goto(new URL(`/tags/${tag}`, author.url).href);
    await page.waitForSelector(PAGES);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  it('is kept in search results, when the tab was reloaded in a thread', async () => {
    const page = await visit(null, `/home?search=${tag}&sortBy=newest`);
    await scrollRowTo(page, posts[20], 200);
    await byRole(page, 'link', posts[20].title).click();
    await expectText(page, posts[20].title, 'h1');
    await page.reload();
    await expectText(page, posts[20].title, 'h1');
    await page.goBack();
    await expectRowAt(page, posts[20], 200);
  });

  it('is kept among the further posts that a profile has loaded', async () => {
    const page = await visit(null, `/users/${author.user.id}`);
    for (const post of [posts[12], posts[2]]) {
      await byRole(page, 'button', 'Load More Posts').click();
      await expect.poll(() => topOf(page, post)).not.toBeNull();
    }
    await scrollRowTo(page, posts[9], 200);
    await byRole(page, 'link', posts[9].title).click();
    await expectText(page, posts[9].title, 'h1');
    await page.goBack();
    await expectRowAt(page, posts[9], 200);

    await page.reload();
    await expectRowAt(page, posts[9], 200);
    await byRole(page, 'button', 'Load More Posts').click();
    await expect.poll(() => page.$$eval('main h3', (titles) => titles.length)).toBe(32);
  });
});

describe('choices', () => {
  it('combine: order, filter, search, tag and section', async () => {
    const [tag, word] = [unique('I/O #'), unique('kiln')];
    const author = await newMember();
    await createPost(author, { title: `${word} trips`, tags: [tag], isQuestion: true });
    await createPost(author, { title: `${word} notes`, tags: [tag] });
    await createPost(author, { title: `${word} untagged`, isQuestion: true });
    const page = await visit(null, `/home?search=${word}`);
    const chosen = { sortBy: 'mostReplies', filter: 'unanswered', search: word };

    await byRole(page, 'combobox', 'Sort by').fill('mostReplies');
    await page.locator('a[href*="filter=unanswered"][href*="mostReplies"]').click();
    await expectText(page, '1-2 of 2', PAGES);
    await byRole(page, 'link', `#${tag}`).click();
    await expectText(page, '1-1 of 1', PAGES);
    expect(addressOf(page)).toEqual({ path: `/tags/${tag}`, ...chosen });

    await page.locator('article a[href*=sectionId]').click();
    await expectText(page, 'Viewing posts in');
    await search(page, 'trips');
    await expectText(page, `Results for "trips" in #${tag}`, 'h1');
    await byRole(page, 'link', 'Popular').click();
    await page.waitForSelector('a[aria-current]::-p-text(Popular)');
    await byRole(page, 'link', 'All').click();
    await expect
      .poll(() => addressOf(page))
      .toEqual({
        path: `/tags/${tag}`,
        sectionId: String(SECTION.perspective),
        sortBy: 'popular',
        search: 'trips',
      });
  });

  it('give way to what a search finds beyond them', async () => {
    const word = unique('digester');
    await createPost(await newMember(), { title: `${word} foams`, sectionId: SECTION.inTouch });
    const page = await visit(null, `/home?sectionId=${SECTION.ignition}`);
    await search(page, word);
    await expectText(page, '1 result in other sections');
    await expectText(page, `${word} foams`, 'article');

    await byRole(page, 'link', 'Answered').click();
    await expectText(page, '1 result in other posts');
    await byRole(page, 'link', 'Search All Posts').click();
    await expectText(page, '1-1 of 1', PAGES);
    expect(addressOf(page)).toEqual({ path: '/home', search: word });
  });
});

describe('a list that is being read', () => {
  it('tells new posts from old ones with new replies', async () => {
    const tags = [unique('lifted')];
    const author = await newMember();
    const posts = await createPosts(author, 22, { tags });
    const page = await visit(null, `/tags/${tags[0]}`);
    await expectText(page, '1-20 of 22', PAGES);

    for (const post of posts.slice(0, 2)) await createReply(author, post);
    await expectText(page, 'New replies in 2 posts');
    await createPost(author, { tags, title: 'Sample 23' });
    await expectText(page, '1-20 of 23', PAGES);
    expect(await textIn(page, 'article h2')).toBe('Sample 22');
    await byRole(page, 'button', '1 new post, replies in 2 more').click();
    await expectText(page, 'Sample 23', 'article h2');

    // Other tests write here too, so the exact counts are not checked.
    await byRole(page, 'link', 'All Posts').click();
    await expectText(page, 'Discussions', 'h1');
    await page.waitForSelector(PAGES);
    await createReply(author, posts[2]);
    await expect.poll(() => textIn(page, '#posts [role=status]')).toMatch(/replies in|more post/);
  });

  it('keeps its total true as questions are solved and asked', async () => {
    const question = { tags: [unique('total')], isQuestion: true };
    const author = await newMember();
    const posts = await createPosts(author, 3, question);
    const reply = await createReply(author, posts[0]);
    const page = await visit(null, `/tags/${question.tags[0]}?filter=unanswered&sortBy=popular`);
    await expectText(page, '1-3 of 3', PAGES);

    await ok(author.post(`/api/comments/${reply.id}/solution`));
    await expectText(page, '1-2 of 2', PAGES);
    await createPosts(author, 2, question);
    await expectText(page, 'of 4', PAGES);
  });
});

describe('a guest at the limit', () => {
  const DIALOG = '[role=dialog] h2';

  it('goes back to the results, and is not asked to sign up for a missing post', async () => {
    const word = unique('hopper');
    const author = await newMember();
    const [post, deleted] = await createPosts(author, 2, { title: `${word} jams` });
    await ok(author.delete(`/api/posts/${deleted.id}`));
    const results = { path: '/home', search: word };
    const page = await visit(null, `/home?search=${word}`);
    await page.evaluate(() => {
      localStorage.setItem('anonymous-views', '{"viewedPostIds":[-1,-2,-3,-4,-5]}');
    });

    await byRole(page, 'link', post.title).click();
    await byRole(page, 'link', 'Back to Forum').click();
    await expect.poll(() => addressOf(page)).toEqual(results);

    const tab = await openTab(page.browserContext(), `/posts/${deleted.id}`);
    await expectText(tab, 'Post not found', 'h1');
    await tab.goto(new URL(`/posts/${post.id}`, author.url).href, { referer: page.url() });
    await expectText(tab, 'Create an Account to Continue', DIALOG);
    await tab.keyboard.press('Escape');
    await expect.poll(() => addressOf(tab)).toEqual(results);
  });
});
