import type { Page } from 'puppeteer-core';
import type { Member } from '@api/testing/client';
import { launchBrowser, shareSession } from '../harness/browser';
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
  const browser = await launchBrowser('chrome');
  try {
    const page = await browser.newPage();
    await page.setViewport({ width, height: 900 });
    if (member) await shareSession(page.browserContext(), member);
    await page.emulateCPUThrottling(SLOWDOWN);
    await page.goto(url, { waitUntil: 'networkidle0' });
    return await work(page);
  } finally {
    await browser.close();
  }
}
