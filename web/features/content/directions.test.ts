import { expect, it } from 'vitest';
import { serialize } from '@common/html/tree';
import { markDirections } from './directions';
import { cleanTree } from '@web/shared/html/purify';

const marked = (html) => serialize(markDirections(cleanTree(html)));

it.each([
  '<p>Pump</p><p dir="rtl">PLC لا يعمل.</p><p>4037</p>',
  '<p dir="rtl"><code>Motor Start Stop</code> لا</p>',
  '<blockquote dir="rtl"><p>المحرك لا يعمل</p><p dir="ltr">Fault 7.</p><p>12</p></blockquote>',
  '<ol dir="rtl"><li>أوقف المحرك</li><li><span dir="ltr">Reset it.</span></li></ol>',
  '<table dir="rtl"><tbody><tr><td>القيمة</td><td><span dir="ltr">C#</span></td></tr></tbody></table>',
  '<p dir="rtl">شكرا <span dir="ltr">@anna</span>، <em>راجع <span dir="ltr">Visual C#</span></em> و <span dir="ltr">/Tank1/Level</span> ثم start/إيقاف.</p>',
  '<pre><code>// المحرك لا يعمل</code></pre>',
])('marks %s', (html) => {
  expect(marked(html.replace(/<\/?span[^>]*>| dir="\w+"/g, ''))).toBe(html);
});
