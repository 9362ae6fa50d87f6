import { expect, it } from 'vitest';
import { textOf } from '@common/html/tree';
import { linkBareAddresses } from './bare-links';

// ⟦ and ⟧ mark where a person would start and end each link.
it.each([
  '⟦https://example.com/manual⟧，第三章。',
  '见（⟦https://example.com/a⟧）、「⟦https://example.com/b⟧」。',
  '请看⟦https://example.com/manual⟧第三章',
  '⟦https://example.com⟧的说明 ⟦http://10.0.0.5:8088⟧打不开',
  '⟦https://example.com/a⟧を参照 ⟦https://example.com/b⟧에서',
  '⟦https://zh.example.org/wiki/PID控制器⟧ ⟦https://ja.example.org/wiki/プログラマブル・ロジック⟧',
  '⟦https://例え.example/はじめに⟧ ⟦https://пример.example/насос⟧',
  'انظر ⟦https://example.com/دليل⟧، ثم ⟦https://example.com/b⟧؟ ⟦https://example.com/c⟧\u200f',
  '⟦https://example.com/a⟧। ⟦https://example.com/b⟧… ⟦https://example.com/c⟧—or ⟦https://example.com/d⟧👍',
  '“⟦https://example.com/b⟧” ‘⟦https://example.com/c⟧’ «⟦https://example.com/d⟧» „⟦https://example.com/e⟧“',
  `"⟦https://example.com/a⟧" '⟦https://example.com/b⟧' <⟦https://example.com/c⟧> \`⟦https://example.com/d⟧\``,
  '⟦https://example.com/?f[0]⟧ ⟦https://example.com/?f[a[0]]=1&g={id}⟧.',
  '[⟦https://example.com/a⟧] {⟦https://example.com/b⟧} [text](⟦https://example.com/c_(d)⟧)',
  '(See ⟦https://example.com/a⟧.) “⟦https://example.com/b⟧?” **⟦https://example.com/c⟧**',
  '⟦https://example.com/a⟧: it ⟦https://example.com/b⟧... ⟦https://example.com/c⟧(or not',
  "⟦https://example.org/wiki/Proportional–integral⟧ ⟦https://example.org/wiki/Ohm's_law⟧",
  '⟦http://plc_1:8080/a/⟧ ⟦http://[fe80::1]:8080/a⟧ ⟦HTTP://user:pw@gw/a?b=1,2;c#d-⟧',
  'url=⟦https://example.com/?to=https://example.org/a%20b+c~⟧',
  'https://… and https://. and xhttps://example.com',
])('%s', (marked) => {
  const nodes = linkBareAddresses([marked.replace(/[⟦⟧]/g, '')]);
  const shown = nodes.map((node) => (typeof node === 'string' ? node : `⟦${textOf(node)}⟧`));
  expect(shown.join('')).toBe(marked);
});
