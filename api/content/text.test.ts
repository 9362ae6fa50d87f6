import { expect, it } from 'vitest';
import { findImageSources } from './images';
import { excerptOfHtml, htmlToText, isBlankHtml } from './text';

it('reads a line for each block, with code as it is', () => {
  const html =
    '<p>P&amp;<em>ID</em><br>b</p><ul><li>c</li></ul><pre><code>d &lt; 5\n\n\te</code></pre>';
  expect(htmlToText(html)).toBe('P&ID\nb\nc\nd < 5\n\n\te');
});

it('counts an image as content, and a divider or spaces as none', () => {
  expect(isBlankHtml('<p><img src="/objects/a.png"></p>')).toBe(false);
  expect(isBlankHtml('<hr><p>\u00a0</p>')).toBe(true);
});

it('lists each image once', () => {
  const html =
    '<p><img src="/objects/a"></p><ul><li><img src="/objects/b"><img src="/objects/a"></li></ul>';
  expect(findImageSources(html)).toEqual(['/objects/a', '/objects/b']);
});

it('ends an excerpt before a character that the cut would split', () => {
  const start = 'a'.repeat(399);
  expect(excerptOfHtml(`<p>${start}👍 thanks</p>`)).toBe(`${start}…`);
});
