import type { Page } from 'puppeteer-core';
import type { CreatePostInput, Post } from '@common/schemas/posts';
import type { Client } from '@api/testing/client';
import { createPost } from '@api/testing/content';

/** Sample posts numbered from 1, oldest first. */
export async function createPosts(
  author: Client,
  count: number,
  input: Partial<CreatePostInput>,
): Promise<Post[]> {
  const posts: Post[] = [];
  for (let number = 1; number <= count; number++) {
    posts.push(await createPost(author, { title: `Sample ${number}`, ...input }));
  }
  return posts;
}

/** How far a post's row is from the top of the window, or null if the list does not have it. */
export function topOf(page: Page, post: { id: number }): Promise<number | null> {
  return page.evaluate((id) => {
    const row = document.querySelector(`main a[href^="/posts/${id}"]`)?.closest('article, li');
    return row ? Math.round(row.getBoundingClientRect().top) : null;
  }, post.id);
}

/** Scrolls until a post's row is so far from the top of the window, and the page has heard of it. */
export async function scrollRowTo(page: Page, post: { id: number }, top: number): Promise<void> {
  await page.waitForSelector(`main a[href^="/posts/${post.id}"]`);
  const distance = ((await topOf(page, post)) ?? 0) - top;
  await page.evaluate(async (by) => {
    window.scrollBy(0, by);
    await new Promise(requestAnimationFrame);
  }, distance);
}

/** The page's path and query parameters, in one object. */
export function addressOf(page: Page): Record<string, string> {
  const { pathname, searchParams } = new URL(page.url());
  return { path: decodeURIComponent(pathname), ...Object.fromEntries(searchParams) };
}
