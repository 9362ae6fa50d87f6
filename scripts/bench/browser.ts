import { chromium, type Page } from 'playwright-core';
import { findOnPath } from '@api/system/programs';
import type { Member } from '@api/testing/client';
import { buildIfStale } from '../lib/build.js';

const SLOWDOWN = 4;

export interface Visit {
  url: string;
  width: number;
  member?: Member;
}

/** Runs `work` on a page of a new browser with an empty cache and a slowed CPU. */
export async function withSlowPage<T>(
  { url, width, member }: Visit,
  work: (page: Page) => Promise<T>,
): Promise<T> {
  await buildIfStale(['web']);
  const executablePath = findOnPath('chromium');
  const browser = await chromium.launch({
    ...(executablePath ? { executablePath } : { channel: 'chrome' }),
    args: ['--disable-gpu', '--disable-software-rasterizer'],
  });
  try {
    const page = await browser.newPage({ viewport: { width, height: 900 } });
    const cookies = (member?.cookie.split('; ') ?? []).map((cookie) => {
      const [name = '', value = ''] = cookie.split('=');
      return { name, value, url: new URL(url).origin };
    });
    await page.context().addCookies(cookies);
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    await page.goto(url, { waitUntil: 'networkidle' });
    return await work(page);
  } finally {
    await browser.close();
  }
}
