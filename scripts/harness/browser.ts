import puppeteer, { type Browser, type BrowserContext } from 'puppeteer-core';
import { findOnPath } from '@api/system/programs';
import type { Client } from '@api/testing/client';

const PROGRAMS = {
  chrome: ['chromium', 'chromium-browser', 'google-chrome'],
  firefox: ['firefox-esr', 'firefox'],
};

export type BrowserName = keyof typeof PROGRAMS;

/** Starts the browser that is on the PATH, with no window and an empty profile. */
export function launchBrowser(browser: BrowserName): Promise<Browser> {
  const executablePath = PROGRAMS[browser].map(findOnPath).find(Boolean);
  if (!executablePath) throw new Error(`Put one of ${PROGRAMS[browser].join(', ')} on the PATH`);
  // Chromium will not start as root with its sandbox on.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const args = ['--disable-gpu', '--disable-software-rasterizer', '--disable-quic', ...asRoot];
  return puppeteer.launch({
    browser,
    executablePath,
    args: browser === 'chrome' ? args : [],
    defaultViewport: { width: 1280, height: 800 },
  });
}

/** Gives the browser this client's session. */
export async function shareSession(context: BrowserContext, client: Client): Promise<void> {
  const domain = new URL(client.url).hostname;
  for (const cookie of client.cookie.split('; ')) {
    const [name = '', value = ''] = cookie.split('=');
    await context.setCookie({ name, value, domain, path: '/' });
  }
}
