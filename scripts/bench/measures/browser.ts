import type { Page } from 'puppeteer-core';
import type { ManagedAd } from '@common/schemas/ads';
import { ok } from '@api/testing/client';
import { signedInMembers } from '@api/testing/members';
import { withSlowPage } from '../browser';
import { factRow, figure, type Row } from '../report';
import type { Stage } from '../stage';
import { inRotation, percentile } from '../timing';

const WIDTHS = [375, 1440];
const SHOWN_REPLIES = 1_000;
const REPLIES = 'section[aria-label=Replies] article';
const TYPED = 'Check the RPI on the bridge first, then the switch. '.repeat(2);
const KEY_EVERY_MS = 120;

/** Cumulative layout shift since the page began to load. */
function layoutShift(page: Page): Promise<number> {
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    const shifts = observer.takeRecords() as (PerformanceEntry & { value: number })[];
    return shifts.reduce((sum, { value }) => sum + value, 0);
  });
}

/** Milliseconds from each key to the end of the frame that shows it. */
async function keyDelays(page: Page): Promise<number[]> {
  const count = (): Promise<number> => page.$$eval(REPLIES, (replies) => replies.length);
  for (let shown = await count(); shown < SHOWN_REPLIES; shown = await count()) {
    await page.locator('button::-p-text(Show later replies)').click();
    await page.waitForFunction(
      (css, before) => document.querySelectorAll(css).length > before,
      {},
      REPLIES,
      shown,
    );
  }
  await page.locator('[aria-label="Reply editor"] [contenteditable=true]').click();
  const delays = await page.evaluateHandle(() => {
    const times: number[] = [];
    addEventListener(
      'keydown',
      ({ timeStamp }) =>
        requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp))),
      true,
    );
    return times;
  });
  await page.keyboard.type(TYPED, { delay: KEY_EVERY_MS });
  return delays.jsonValue();
}

export async function* measureBrowser({ server, longThreadId }: Stage): AsyncGenerator<Row> {
  const member = inRotation(await signedInMembers(server, 1, { isAdmin: true }), 0);
  const thread = `${server.url}/posts/${longThreadId}`;

  // Ads arrive on their own, so they are the likeliest to move a page.
  const ads = await Promise.all(
    ['sidebar', 'leaderboard', 'inline'].map((position) =>
      ok(member.post<ManagedAd>('/api/advertisements', { title: 'A sample ad', position })),
    ),
  );
  const pages = {
    'the landing page': server.url,
    'the feed': `${server.url}/home`,
    'a thread': thread,
  };
  for (const [name, url] of Object.entries(pages)) {
    let worst = 0;
    for (const width of WIDTHS) {
      worst = Math.max(worst, await withSlowPage({ url, width }, layoutShift));
    }
    yield factRow(`Layout shift on loading ${name}`, worst.toFixed(3), 'under 0.01', worst < 0.01);
  }
  for (const { id } of ads) await ok(member.delete(`/api/advertisements/${id}`));

  const p95 = percentile(await withSlowPage({ url: thread, width: 1440, member }, keyDelays), 0.95);
  yield factRow(
    'Key to frame under 1,000 shown replies, p95',
    figure(p95, 'ms'),
    '100 ms',
    p95 < 100,
  );
}
