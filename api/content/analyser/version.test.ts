import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { PART, toEntry } from '@api/db/models/search-entry';
import { analyseHeading, analyseTags, analyseText, splitText } from '../passages';
import { STOP_WORDS } from './stop-words';
import { ANALYSER_VERSION } from './version';

/** What each version makes of the samples below. Add a line for a new version; change none. */
const FINGERPRINTS = {
  2: '854439e4a56c9561',
};

const WORDS = `pump Pumps calibrating generously isn't PLC's CAN the IoT PLCs readBlocking OPC UA a
  5 04 40 007 1756 L83E 6ES7214 0XB0 F004 Oven04SpeedRef DB7 %MW100 C# C++ F♯ 16#80C8 W#16#00_A7
  0x8001010A &H80 $81A2 #1F 8#17 2#1010_0101 0b1010 80B1h H80C8 -32591 −2,147,352,567 Überlast
  schließen Насосы ΟΔΟΣ ＦＸ５Ｕ 变频器 泵 ｼｰｹﾝｻ データ 인버터 ปั๊มน้ำ त्रुटि إنذار المُحَرِّك وبالحساس
  للمضخة صمــام کلید می\u200cچرخد ۴۰۳۷ ٦٣٫٧٥ בְּמַשְׁאֵבָה והשסתום`.split(/\s+/);
const GAPS = ['', ' ', ' - ', ', ', '::', '].', ...'-–_./\\:[&#+(\u200b\u00ad'];

/** Unicode blocks with no unassigned characters, so that a newer Node gives the same answer. */
const BLOCKS = [
  [0x20, 0x377],
  [0x386, 0x52f],
  [0x591, 0x5c7],
  [0x5d0, 0x5ea],
  [0x600, 0x6ff],
  [0x900, 0x97f],
  [0xe01, 0xe5b],
  [0x1e00, 0x1eff],
  [0x2000, 0x2064],
  [0x3000, 0x30ff],
  [0xfb00, 0xfbb1],
  [0xfe70, 0xffee],
];

function* samples() {
  yield [...STOP_WORDS].join(' ');
  for (const gap of GAPS) {
    yield WORDS.join(gap);
    for (const word of WORDS) yield `${word}${gap}40${gap}AB${gap}${word}`;
  }
  for (const word of WORDS) yield WORDS.join(` ${word} `);
  for (const [first, last] of BLOCKS) {
    const codes = Array.from({ length: last - first + 1 }, (_, at) => first + at);
    yield codes.map((code) => ['', ' ab', 'cd 1', '2'].join(String.fromCodePoint(code))).join(' ');
  }
  yield `${'x'.repeat(300)} ${'a1'.repeat(12)} ${'again '.repeat(100)} ${'变频器'.repeat(2_000)}`;
}

const HTML = `<h2>One</h2><p>t<em>w</em>o<br>three<img src="/a" alt="four">five &amp; <a href="/six">
  seven</a></p><ul><li>a</li><li>b</li></ul><blockquote><p>c</p></blockquote>
  <pre><code>d := 1;\n\te</code></pre><table><tbody><tr><td>f</td><td>g</td></tr></tbody></table>`;

it('has a new version whenever what it makes of a text changes', () => {
  const hash = createHash('sha256');
  const place = { postId: 1, commentId: null, authorId: 2 };
  const add = (part, passage) => hash.update(JSON.stringify(toEntry(place, part, passage)));
  add(PART.tags, analyseTags(WORDS));
  for (const text of splitText(HTML)) add(PART.first, analyseText(text));
  for (const sample of samples()) {
    add(PART.title, analyseHeading(sample.slice(0, 300)));
    for (const text of splitText(sample.replaceAll('<', '&lt;')))
      add(PART.first, analyseText(text));
  }

  const advice =
    'Raise ANALYSER_VERSION, so that forums renew their index, and add its fingerprint';
  expect(hash.digest('hex').slice(0, 16), advice).toBe(FINGERPRINTS[ANALYSER_VERSION]);
});
