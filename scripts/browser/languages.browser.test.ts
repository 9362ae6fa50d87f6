import { describe, expect, it } from 'vitest';
import { ok } from '@api/testing/client';
import { createPost } from '@api/testing/content';
import { addressOf } from './support/feed';
import { newMember, unique } from './support/forum';
import { byRole, textIn, withBrowser } from './support/pages';

const visit = withBrowser();
const ARABIC = 'المحرك لا يعمل مع PLC بعد التحديث.';

async function directionAt(page, selector) {
  const element = await page.waitForSelector(selector);
  return element.evaluate((found) => getComputedStyle(found).direction);
}

// It loads six pages, which takes a while on a busy machine.
describe('right-to-left text', { timeout: 120_000 }, () => {
  it('is laid out so wherever it is shown, and its code is not', async () => {
    const [author, tag] = [await newMember(), unique('rtl')];
    const content =
      `<p>${ARABIC} <code>a := 1;</code></p><ul><li>${ARABIC}</li></ul>` +
      `<blockquote><p>${ARABIC}</p><pre><code>b := 2;</code></pre></blockquote><h2>In English</h2>`;
    const post = await createPost(author, { title: `PLC ${ARABIC}`, content, tags: [tag] });
    await ok(author.put('/api/users/profile', { bio: ARABIC }));
    const page = await visit(author, '/about');

    for (const [path, rightToLeft, leftToRight] of [
      [
        `/posts/${post.id}`,
        ['main h1', '.rich-text p', '.rich-text li', '.rich-text blockquote'],
        ['.rich-text p code', '.rich-text pre', '.rich-text h2'],
      ],
      [`/tags/${tag}`, ['article h2', 'article .rich-text p'], []],
      [`/home?search=${tag}+${ARABIC}`, ['article h2', 'article p:has(mark)'], []],
      [`/users/${author.user.id}`, ['main h3', '[aria-label=About] p'], []],
      ['/profile', ['textarea'], ['[autocomplete=username]']],
    ]) {
      await page.goto(new URL(path, author.url).href);
      for (const each of rightToLeft) expect(await directionAt(page, each), each).toBe('rtl');
      for (const each of leftToRight) expect(await directionAt(page, each), each).toBe('ltr');
    }
  });
});

describe('an input method', () => {
  const KEY_CODES = { Enter: 13, Escape: 27 };

  /** Sends the key during a composition, as Chromium does, or just after it, as Safari does. */
  async function composeAndPress(page, text, key, browser) {
    const input = await page.createCDPSession();
    const end = text.length;
    await input.send('Input.imeSetComposition', { text, selectionStart: end, selectionEnd: end });
    if (browser === 'Safari') await input.send('Input.insertText', { text });
    const windowsVirtualKeyCode = browser === 'Safari' ? 229 : KEY_CODES[key];
    const press = { key, code: key, windowsVirtualKeyCode };
    const typed = key === 'Enter' ? '\r' : undefined;
    await input.send('Input.dispatchKeyEvent', { type: 'keyDown', text: typed, ...press });
    await input.send('Input.dispatchKeyEvent', { type: 'keyUp', ...press });
    if (browser !== 'Safari') await input.send('Input.insertText', { text });
  }

  function countSubmits(page) {
    return page.evaluate(() => {
      window.submits = 0;
      addEventListener('submit', () => window.submits++, true);
    });
  }

  it.each(['Chromium', 'Safari'])('keeps its Enter and Esc to itself in %s', async (browser) => {
    const page = await visit(await newMember(), '/about');
    await countSubmits(page);
    await byRole(page, 'combobox', 'Search').click();
    await composeAndPress(page, '报警', 'Enter', browser);

    await byRole(page, 'button', 'New Post').click();
    await byRole(page, 'textbox', 'Title').click();
    await composeAndPress(page, '变频器', 'Escape', browser);
    await composeAndPress(page, '报警', 'Enter', browser);
    expect(await page.evaluate(() => [document.activeElement.value, window.submits])).toEqual([
      '变频器报警',
      0,
    ]);
    expect(await textIn(page)).not.toContain('Discard');

    await page.keyboard.press('Escape');
    await expect.poll(() => textIn(page)).toContain('Discard');
  });

  it('leaves Enter alone on Android, where every word is composed', async () => {
    const page = await visit(null, '/about');
    await page.setUserAgent({ userAgent: 'Mozilla/5.0 (Linux; Android 14) Chrome/126 Mobile' });
    await page.reload();
    await byRole(page, 'combobox', 'Search').click();
    await composeAndPress(page, 'pump', 'Enter', 'Chromium');
    await expect.poll(() => addressOf(page)).toEqual({ path: '/home', search: 'pump' });
  });
});
