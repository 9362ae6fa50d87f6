import { expect, it } from 'vitest';
import { LIMITS } from '@common/limits';
import { findMentions } from './mentions';

it.each([
  ['<p>Ask @Søren_PLC.</p>', [['søren_plc.', 'søren_plc']]],
  ['<p>(@ann.b), <strong>@bob</strong> and @ANN.B</p>', [['ann.b'], ['bob']]],
  ['<p>thanks</p><p>@ann<br>@bob</p>', [['ann'], ['bob']]],
  ['<p>请问@王工你好</p>', [['王工你好', '王工你', '王工']]],
  ['<pre><code>DECLARE @admin INT</code></pre><p><code>@admin</code></p>', []],
  ['<p>ann@example.com, <em>ann</em>@example.com, https://example.com/@ann, @@ROWCOUNT</p>', []],
  [`<p>@ab @王 @${'a'.repeat(31)}</p>`, []],
])('finds in %s: %j', (html, names) => {
  expect(findMentions(html)).toEqual(names);
});

it('offers a bounded number of names, however many a text could hold', () => {
  const runs = Array.from({ length: 100 }, (_, n) => `@王${n}${'工'.repeat(1_000)}`);
  const mentions = findMentions(`<p>${runs.join('')}</p>`);
  expect(mentions).toHaveLength(LIMITS.mentionsPerText);
  expect(Math.max(...mentions.map((names) => names.length))).toBeLessThan(30);
});
