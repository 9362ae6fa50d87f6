import type { Browser, BrowserContext, Locator, Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import type { Client } from '@api/testing/client';
import { launchBrowser, shareSession, type BrowserName } from '../../harness/browser';
import { forum } from './forum';

/** Opens a page in a browser profile of its own, as a member or, with null, as a guest. */
export type Visit = (member: Client | null, path: string) => Promise<Page>;

/** One more tab in this profile. An uncaught error on its page fails the test. */
export async function openTab(context: BrowserContext, path: string): Promise<Page> {
  const page = await context.newPage();
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  onTestFinished(() => expect(errors).toEqual([]));
  await page.goto(new URL(path, forum.url).href);
  return page;
}

/** Keeps a browser running for the tests of this file or `describe`. */
export function withBrowser(name: BrowserName = 'chrome'): Visit {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser(name);
  });
  afterAll(() => browser.close());

  return async (member, path) => {
    const context = await browser.createBrowserContext();
    onTestFinished(() => context.close());
    if (member) await shareSession(context, member);
    return openTab(context, path);
  };
}

export function byRole(page: Page, role: string, name: string): Locator<Element> {
  return page.locator(`::-p-aria([role="${role}"][name="${name}"])`);
}

/** The text that the page shows in the first match, or '' if there is none. For `expect.poll`. */
export function textIn(page: Page, selector = 'body'): Promise<string> {
  return page.evaluate(
    (css) => document.querySelector<HTMLElement>(css)?.innerText ?? '',
    selector,
  );
}
