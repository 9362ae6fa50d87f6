import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cleanHtml } from '@api/content/clean-html';
import { isBlankHtml } from '@api/content/text';
import { formattedHtml, tagSoup } from '@common/html/testing';
import { serialize } from '@common/html/tree';
import { partsOf } from './parts';
import { NODES, schema } from './schema';
import { StoredHtml } from './stored-html';
import { meaningOf } from './testing';
import { writeBlocks } from './to-html';

const asIs = (src) => src;
const open = (html) => new StoredHtml(html, asIs);
const rewritten = (html) => serialize(writeBlocks(open(html).opened.content, asIs));

function forCleaned(bodies, check) {
  const property = fc.property(bodies, (body) => {
    const clean = cleanHtml(body);
    fc.pre(!isBlankHtml(clean));
    check(clean);
  });
  fc.assert(property, { seed: 61131, numRuns: 100 });
}

const BODIES = [
  ['formatted posts', formattedHtml],
  ['tag soup', tagSoup],
];

it.each(BODIES)('writes every block back with the same meaning, for %s', (_, bodies) => {
  forCleaned(bodies, (clean) => {
    open(clean).opened.check();
    expect(meaningOf(rewritten(clean))).toEqual(meaningOf(clean));
  });
});

it('gives blocks that were not edited back to the letter', () => {
  forCleaned(formattedHtml, (clean) => {
    const stored = open(clean);
    const added = NODES.paragraph.create(null, schema.text('New'));
    expect(stored.write(stored.opened)).toBe(clean);
    expect(stored.write(stored.opened.copy(stored.opened.content.addToEnd(added)))).toBe(
      `${clean}<p>New</p>`,
    );
  });
});

it.each([
  '<h2>a</h2><p data-indent="8"><strong>a</strong><br>b</p><hr>',
  '<ol start="3"><li>a<pre><code>\tb\n</code></pre></li><li>c<ul><li>d</li></ul></li></ol>',
  '<table><thead><tr><th colspan="2">a</th></tr></thead><tbody><tr><td>b</td><td></td></tr></tbody></table>',
  '<p><img src="/objects/a.png" alt="a" width="2"></p><p>\u00a0 a\u00a0\u00a0 b</p>',
])('writes the usual forms as they were stored: %s', (html) => {
  expect(rewritten(html)).toBe(html);
});

it('keeps all the prose between code and pictures in one part', () => {
  const html =
    '<p>a</p><ul><li>b</li></ul><pre><code>c</code></pre><p><img src="/objects/a.png"></p>';
  const parts = partsOf(open(html).opened).map(({ type, content }) => [type, content.childCount]);
  expect(parts).toEqual([
    ['prose', 2],
    ['code', 1],
    ['picture', 1],
    ['prose', 1],
  ]);
});

it('cleans HTML before it is opened', () => {
  expect(rewritten('<p>a<img src="x" onerror="go()"><script>go()</script></p>')).toBe('<p>a</p>');
});

it('gives nothing for blocks that show nothing', () => {
  const blocks = [NODES.heading.create(null, schema.text(' ')), NODES.table.createAndFill()];
  expect(open('').write(NODES.doc.create(null, blocks))).toBe('');
});
