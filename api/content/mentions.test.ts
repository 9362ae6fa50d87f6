import { expect, it } from 'vitest';
import { findMentions } from './mentions';

it.each([
  ['<p>Ask @Søren_PLC.</p>', ['Søren_PLC']],
  ['<p>(@ann.b), <strong>@bob</strong> and @ANN.B</p>', ['ann.b', 'bob']],
  ['<p>thanks</p><p>@ann<br>@bob</p>', ['ann', 'bob']],
  ['<pre><code>DECLARE @admin INT</code></pre><p><code>@admin</code></p>', []],
  ['<p>ann@example.com, <em>ann</em>@example.com, https://example.com/@ann, @@ROWCOUNT</p>', []],
  [`<p>@ab @${'a'.repeat(31)}</p>`, []],
])('finds in %s: %j', (html, names) => {
  expect(findMentions(html)).toEqual(names);
});
