import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ALLOWED_ATTRIBUTES, ALLOWED_TAGS } from '@common/html/allowed';
import { awkwardText, formattedHtml, tagSoup } from '@common/html/testing';
import { escapeText, findAll } from '@common/html/tree';
import { cleanHtml } from './clean-html';
import { parseHtml } from './parse';

const OUTSIDE = 'target="_blank" rel="noopener noreferrer nofollow"';
const RUNS = { seed: 61131, numRuns: 500 };

const everyElement = (nodes) =>
  nodes.flatMap((node) => (typeof node === 'string' ? [] : [node, ...everyElement(node.children)]));

describe('structure', () => {
  it.each([
    'Just text',
    '<p>IP<br>Mask</p>',
    '<p>opc.tcp://plc1:4840 and \\\\PISRV\\FIC101.PV, 4\u00a0mA</p>',
    '<h2 data-indent="8">A <em>b</em></h2><hr><blockquote>c</blockquote>',
    '<ol start="3"><li>a<ul><li>b</li></ul></li></ol>',
    '<table><thead><tr><th colspan="2">a</th></tr></thead><tbody><tr><td></td><td>b</td></tr></tbody></table>',
    '<pre><code class="language-iecst">\n\tIF a &lt; 5 &amp;&amp; b &gt; 2 THEN  \n\n</code></pre>',
  ])('keeps %j', (html) => {
    expect(cleanHtml(html)).toBe(html);
  });

  it.each([
    ['<p onclick="go()" style="color:red">a<script>go()</script></p>', '<p>a</p>'],
    ['<b>a</b><b>b</b> <i>c</i>', '<strong>ab</strong> <em>c</em>'],
    ['<div>a</div>b<h5>c</h5>', '<p>a</p><p>b</p><h3>c</h3>'],
    ['<p> </p><p><br></p><ul><li></li></ul>', ''],
    ['<ul><li>a</li><ul><li>b</li></ul></ul>', '<ul><li>a<ul><li>b</li></ul></li></ul>'],
    ['<p data-indent="99">a</p>', '<p data-indent="8">a</p>'],
    [
      '<pre class="lang-py">\na<br><b>b</b>\r\nc</pre>',
      '<pre><code class="language-python">a\nb\nc</code></pre>',
    ],
    ['<pre><code class="fixed inset-0">a</code></pre>', '<pre><code>a</code></pre>'],
    [
      '<table><caption>a</caption><tr><td>b',
      '<p>a</p><table><tbody><tr><td>b</td></tr></tbody></table>',
    ],
  ])('rewrites %j', (html, expected) => {
    expect(cleanHtml(html)).toBe(expected);
  });
});

describe('links', () => {
  it.each([
    ['https://example.com/a', `href="https://example.com/a" ${OUTSIDE}`],
    ['example.com', `href="https://example.com" ${OUTSIDE}`],
    ['gateway:8088/status', `href="https://gateway:8088/status" ${OUTSIDE}`],
    ['//example.com', `href="https://example.com" ${OUTSIDE}`],
    ['mailto:a@example.com', 'href="mailto:a@example.com"'],
    ['#top', 'href="#top"'],
    ['/posts/7', 'href="/posts/7"'],
  ])('completes %s', (href, expected) => {
    expect(cleanHtml(`<a href="${href}" rel="opener">a</a>`)).toBe(`<a ${expected}>a</a>`);
  });

  it.each(['javascript:go()', ' JAVA&#10;script:go()', 'data:text/html,a', '/\\example.com', ''])(
    'keeps only the text of a link to %j',
    (href) => {
      expect(cleanHtml(`<a href="${href}">a</a>`)).toBe('a');
    },
  );
});

describe('images', () => {
  it.each(['http://example.com/a.png', '/objects/a.png', 'data:image/png;base64,AAAA'])(
    'keeps %s',
    (src) => {
      expect(cleanHtml(`<img src="${src}" onerror="go()">`)).toBe(`<img src="${src}">`);
    },
  );

  it.each([
    'file:///c:/a.png',
    '/api/logout',
    '/objects/../api/logout',
    '/objects/%2e%2e/a',
    'data:text/html;base64,AAAA',
  ])('drops %s', (src) => {
    expect(cleanHtml(`<img src="${src}">`)).toBe('');
  });
});

describe('limits', () => {
  const nested = (depth) => `${'<blockquote>'.repeat(depth)}a<br>b${'</blockquote>'.repeat(depth)}`;

  it('takes 50 levels and refuses more by name', () => {
    expect(cleanHtml(nested(50))).toBe(nested(50));
    expect(() => cleanHtml(nested(51))).toThrow('at most 50 deep');
    expect(() => cleanHtml('<b>'.repeat(60_000))).toThrow('at most 50 deep');
  });

  it('takes 200,000 characters and refuses more by name', () => {
    expect(cleanHtml('a'.repeat(200_000))).toHaveLength(200_000);
    expect(() => cleanHtml('a'.repeat(200_001))).toThrow('at most 200,000 characters');
  });

  it('refuses what would be too long or too deep to send back when edited', () => {
    expect(() => cleanHtml('&'.repeat(50_000))).toThrow('200,000');
    expect(() => cleanHtml(`${'<blockquote>'.repeat(49)}<pre>a`)).toThrow('50 deep');
  });
});

describe('for any input', () => {
  const anyHtml = fc.oneof(tagSoup, formattedHtml);

  it('cleaning again changes nothing', () => {
    fc.assert(
      fc.property(anyHtml, (html) => {
        const clean = cleanHtml(html);
        expect(cleanHtml(clean)).toBe(clean);
      }),
      RUNS,
    );
  });

  it('only allowed tags, attributes and addresses are left', () => {
    fc.assert(
      fc.property(tagSoup, (html) => {
        for (const { tag, attributes } of everyElement(parseHtml(cleanHtml(html)))) {
          expect(ALLOWED_TAGS).toContain(tag);
          expect(ALLOWED_ATTRIBUTES[tag] ?? []).toEqual(
            expect.arrayContaining(Object.keys(attributes)),
          );
          expect(attributes.href ?? attributes.src ?? '/').toMatch(/^(?:https:\/\/|\/$)/);
        }
      }),
      RUNS,
    );
  });

  it('code stays exact', () => {
    fc.assert(
      fc.property(awkwardText, (code) => {
        fc.pre(code.trim() !== '');
        const clean = cleanHtml(`<pre><code>${escapeText(code)}</code></pre>`);
        expect(findAll(parseHtml(clean), 'code')[0].children).toEqual([code]);
      }),
      RUNS,
    );
  });
});
