import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cleanHtml } from '@api/content/clean-html';
import { isBlankHtml } from '@api/content/text';
import { formattedHtml, tagSoup } from '@common/html/testing';
import { htmlToBlocks } from './to-blocks';
import { blocksToHtml } from './to-html';

it.each([
  ['formatted posts', formattedHtml],
  ['tag soup', tagSoup],
])('cleaned HTML → blocks → HTML changes nothing, for %s', (_, bodies) => {
  fc.assert(
    fc.property(bodies, (body) => {
      const clean = cleanHtml(body);
      fc.pre(!isBlankHtml(clean));
      expect(blocksToHtml(htmlToBlocks(clean))).toBe(clean);
    }),
    { seed: 61131, numRuns: 300 },
  );
});

it('makes an editable block of every format', () => {
  const list = '<ol><li>a<pre><code>b</code></pre></li></ol>';
  const quote = '<blockquote><p>a</p></blockquote>';
  const table = '<table><tbody><tr><td>a</td></tr></tbody></table>';
  const html = [
    '<h2>a</h2><p data-indent="8"><strong>a</strong></p>',
    list + quote + table,
    '<p><img src="/objects/a.png" alt="a"></p><hr>',
    '<pre><code class="language-iecst">\tIF a &lt; 5</code></pre>',
  ].join('');

  expect(htmlToBlocks(html)).toEqual([
    { type: 'text', data: { tag: 'h2', indent: 0, html: 'a' } },
    { type: 'text', data: { tag: 'p', indent: 8, html: '<strong>a</strong>' } },
    { type: 'list', data: { html: list } },
    { type: 'quote', data: { html: quote } },
    { type: 'table', data: { html: table } },
    { type: 'image', data: { src: '/objects/a.png', alt: 'a' } },
    { type: 'divider', data: {} },
    { type: 'code', data: { code: '\tIF a < 5', language: 'iecst' } },
  ]);
});

it('cleans HTML before it becomes blocks', () => {
  expect(htmlToBlocks('<p>a<img src="x" onerror="go()"><script>go()</script></p>')).toEqual([
    { type: 'text', data: { tag: 'p', indent: 0, html: 'a' } },
  ]);
});

it('gives nothing for blocks that show nothing', () => {
  const blocks = [
    { type: 'text', data: { tag: 'h1', indent: 0, html: '&nbsp;<br>' } },
    { type: 'table', data: { html: '<table><tr><td><br></td></tr></table>' } },
    { type: 'code', data: { code: '\n', language: 'sql' } },
  ];
  expect(blocksToHtml(blocks)).toBe('');
});
