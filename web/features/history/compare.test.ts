import { expect, it } from 'vitest';
import { compareTexts } from './compare';

const FORMS = { same: '$', removed: '[-$-]', added: '{+$+}' };

function compared(before, after) {
  return compareTexts(before, after).map(({ kind, parts, lines }) => {
    if (kind === 'skipped') return lines;
    const marked = parts.map(({ mark, text }) => FORMS[mark].replace('$', () => text));
    return marked.join(kind === 'code' ? '\n' : '');
  });
}

const p = (text) => `<p>${text}</p>`;
const code = (lines) => `<pre><code>${lines.join('\n')}</code></pre>`;

it.each([
  [
    'a phrase as one',
    'Check the guard switch',
    'Jumper out guard switch',
    '[-Check the-]{+Jumper out+} guard switch',
  ],
  ['a whole number', 'Set 4.20 mA.', 'Set 4.25 mA.', 'Set [-4.20-]{+4.25+} mA.'],
  ['words in other scripts', 'Насос включён', 'Насос выключен', 'Насос [-включён-]{+выключен+}'],
  ['characters where words have no spaces', '打开阀门', '关闭阀门', '[-打开-]{+关闭+}阀门'],
  ['a word that is struck out', 'Do not touch', 'Do <s>not</s> touch', 'Do {+~~+}not{+~~+} touch'],
  [
    'a link that leads elsewhere',
    '<a href="https://a.example/">Manual</a>',
    '<a href="https://b.example/">Manual</a>',
    'Manual (https://[-a-]{+b+}.example/)',
  ],
])('marks %s', (_name, before, after, expected) => {
  expect(compared(p(before), p(after))).toEqual([expected]);
});

it('marks code by line, and counts the unchanged lines that it leaves out', () => {
  const lines = ['a;', 'b;', 'c;', 'd;', 'e;', 'IF Safe THEN', '  Run;'];
  expect(compared(code(lines), code(lines.with(5, 'IF TRUE THEN')))).toEqual([
    3,
    'd;\ne;\n[-IF Safe THEN-]\n{+IF TRUE THEN+}\n  Run;',
  ]);
});

it('reads lists, tables and images, and finds nothing in a change of formatting', () => {
  const text = (step, value, image) =>
    `<ol><li>Stop</li><li>${step}</li></ol><table><tbody><tr><td>SP</td><td>${value}</td></tr></tbody></table><p><img src="https://x.example/${image}"></p>`;
  expect(compared(text('Wait', 5, 'a'), text('Start', 50, 'b'))).toEqual([
    '1. Stop',
    '2. [-Wait-]{+Start+}\nSP | [-5-]{+50+}',
    '[-<img src="https://x.example/a">-]',
    '{+<img src="https://x.example/b">+}',
  ]);
  expect(compared(p('Stop it'), '<h2><strong>Stop</strong> it</h2>')).toEqual([]);
});

it('is exact for a few changes in the longest text, and coarse but whole for very many', () => {
  const words = Array.from({ length: 28_000 }, (_, index) => `w${index}`);
  const before = p(words.join(' '));
  const [few] = compareTexts(before, p(words.with(9, 'x').with(27_000, 'y').join(' ')));
  expect(few.parts.filter(({ mark }) => mark === 'added').map(({ text }) => text)).toEqual([
    'x',
    'y',
  ]);

  const middle = words.slice(1, -1);
  const after = p(['w0', ...middle.toReversed(), 'w27999'].join(' '));
  expect(compared(before, after)).toEqual([
    `w0 [-${middle.join(' ')}-]{+${middle.toReversed().join(' ')}+} w27999`,
  ]);
});
