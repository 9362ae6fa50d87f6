import type { Page } from 'puppeteer-core';
import type { Comment } from '@common/schemas/comments';
import type { Post } from '@common/schemas/posts';
import type { Client } from '@api/testing/client';
import { createReply } from '@api/testing/content';

/** Adds replies all at once, and returns them in the thread's order. */
export async function addReplies(
  author: Client,
  post: Post,
  count: number,
  content = '<p>Sample reading.</p><p>Nothing has changed.</p>',
): Promise<Comment[]> {
  const replies = await Promise.all(
    Array.from({ length: count }, () => createReply(author, post, { content })),
  );
  return replies.sort((a, b) => a.position - b.position);
}

export const replyAt = (position: number): string => `article[data-position="${position}"]`;

export async function scrollToReply(page: Page, position: number, past = 0): Promise<void> {
  const reply = await page.waitForSelector(replyAt(position));
  await reply?.evaluate(async (element, by) => {
    element.scrollIntoView();
    window.scrollBy(0, by);
    await new Promise(requestAnimationFrame);
  }, past);
}

/** The reply under the top bar, and how many pixels of it are scrolled past, to the nearest 10. */
export function placeIn(page: Page): Promise<{ position: number; past: number } | null> {
  return page.evaluate(() => {
    const line = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
    const reply = [...document.querySelectorAll<HTMLElement>('article[data-position]')].find(
      (element) => element.getBoundingClientRect().bottom > line + 5,
    );
    if (!reply) return null;
    const past = Math.round((line - reply.getBoundingClientRect().top) / 10) * 10;
    return { position: Number(reply.dataset.position), past: past || 0 };
  });
}
