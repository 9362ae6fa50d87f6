import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formattedHtml } from '@common/html/testing';
import { serialize } from '@common/html/tree';
import { cleanHtml } from './clean-html';
import { parseHtml } from './parse';
import { previewHtml } from './preview';

const code = (text) => `<pre><code class="language-sql">${text}</code></pre>`;

it('leaves a short body whole', () => {
  const html = `<p>A <strong>b</strong><img src="/objects/a.png"></p>${code('a\nb\nc\n')}`;
  expect(previewHtml(html)).toEqual({ html, isTruncated: false });
});

it('cuts long text between words and closes what is open', () => {
  expect(previewHtml(`<ul><li><em>${'Modbus '.repeat(100)}</em></li><li>b</li></ul>`)).toEqual({
    html: `<ul><li><em>${'Modbus '.repeat(42).trim()}…</em></li></ul>`,
    isTruncated: true,
  });
});

it('never splits a character', () => {
  expect(previewHtml(`a${'🙂'.repeat(200)}`).html.isWellFormed()).toBe(true);
});

it('cuts code to three lines or 150 characters', () => {
  expect(previewHtml(code('a\n\tb\nc\nd')).html).toBe(code('a\n\tb\nc\n...(code continues)'));
  expect(previewHtml(code('x'.repeat(151))).html).toBe(
    code(`${'x'.repeat(150)}\n...(code continues)`),
  );
});

it.each([
  ['an inline image', `<p>a<img src="data:image/png;base64,${'A'.repeat(100_000)}"></p>`],
  ['a long address', `<p><a href="/${'a'.repeat(100_000)}">a</a></p>`],
  ['empty cells', `<table><tbody><tr>${'<td></td>'.repeat(10_000)}</tr></tbody></table>`],
])('stays small with %s', (_, html) => {
  const preview = previewHtml(html);
  expect(preview.html.length).toBeLessThan(2_000);
  expect(preview.isTruncated).toBe(true);
});

it('is always well formed', () => {
  fc.assert(
    fc.property(formattedHtml, (body) => {
      const { html } = previewHtml(cleanHtml(body));
      expect(serialize(parseHtml(html))).toBe(html);
    }),
    { seed: 61131, numRuns: 100 },
  );
});
