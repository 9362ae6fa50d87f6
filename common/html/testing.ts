import fc from 'fast-check';
import { escapeText } from './tree';

// Generators of HTML for property tests.

const AWKWARD = [
  ...['a < 5 && b > 2', '&amp;', '&lt;b&gt;', '"', "'", '</p>', '<!--', '\\\\PISRV\\FIC101.PV'],
  ...[' ', '  ', '\t', '\n', '\n\n', '\u00a0', '@bob', 'Søren', '通讯', '🙂'],
];

/** Text in which everything that could be mistaken for markup is common. */
export const awkwardText = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ maxLength: 8 })), { maxLength: 6 })
  .map((parts) => parts.join(''));

const text = awkwardText.map(escapeText);

function many(item: fc.Arbitrary<string>): fc.Arbitrary<string> {
  return fc.array(item, { minLength: 1, maxLength: 3 }).map((items) => items.join(''));
}

/** Wraps content in one of the opening tags, which may have attributes. */
function inside(openings: string[], content: fc.Arbitrary<string>): fc.Arbitrary<string> {
  return fc
    .tuple(fc.constantFrom(...openings), content)
    .map(([opening, html]) => `<${opening}>${html}</${opening.split(' ')[0] ?? ''}>`);
}

const MARKS = ['b', 'strong', 'em', 'u', 's', 'code', 'kbd', 'sub', 'sup', 'mark'];
const LINKS = ['a href="example.com/?a=1&amp;b=2" title="a &quot;b&quot;"', 'a href="#top"'];
const IMAGE = '<img src="/objects/a.png" alt="a &lt; b" width="20">';
const TEXT_BLOCKS = ['p', 'p', 'p data-indent="8"', 'h1', 'h2 data-indent="1"', 'h3'];
const CODE = ['code', 'code class="language-iecst"', 'code class="language-haskell"'];

const { blocks } = fc.letrec<Record<'inline' | 'content' | 'blocks', string>>((tie) => {
  const shallow = { maxDepth: 2 };
  const row = inside(['tr'], many(inside(['td', 'th', 'td colspan="2"'], tie('content'))));
  return {
    inline: many(
      fc.oneof(
        shallow,
        text,
        fc.constantFrom('<br>', IMAGE),
        inside([...MARKS, ...LINKS], tie('inline')),
      ),
    ),
    content: fc.oneof(shallow, tie('inline'), text, tie('blocks')),
    blocks: many(
      fc.oneof(
        shallow,
        inside(TEXT_BLOCKS, tie('inline')),
        inside(['pre'], inside(CODE, text)),
        fc.constantFrom('<hr>', `<p>${IMAGE}</p>`),
        inside(['blockquote'], tie('content')),
        inside(['ul', 'ol', 'ol start="3"'], many(inside(['li'], tie('content')))),
        inside(['table'], many(inside(['thead', 'tbody'], row))),
      ),
    ),
  };
});

/** Well-formed posts that use every format, nested in each other. */
export const formattedHtml = blocks;

const TAGS = [
  ...[
    'p',
    'div',
    'h1',
    'h5',
    'ul',
    'ol',
    'li',
    'blockquote',
    'pre',
    'code',
    'b',
    'i',
    'a',
    'br',
    'hr',
  ],
  ...[
    'table',
    'thead',
    'tr',
    'td',
    'th',
    'caption',
    'img',
    'span',
    'script',
    'style',
    'svg',
    'math',
  ],
  ...['textarea', 'form', 'iframe', 'noscript', 'template', 'xmp', 'constructor'],
];
const ATTRIBUTES = [
  ...[
    '',
    '',
    '/',
    'onclick="go()"',
    'style="color:red"',
    'class="language-sql x"',
    '__proto__="x"',
  ],
  ...[
    'href="javascript:go()"',
    'href=" jav&#10;ascript:go()"',
    'href="//example.com/a b"',
    'href="/"',
  ],
  ...['src="https://example.com/a.png" onerror=go()', 'src="data:text/html,x"', 'data-indent="99"'],
];
const DEBRIS = [
  '<',
  '>',
  '<!--',
  '-->',
  '<![CDATA[',
  '&#0;',
  '&#13;',
  '&nbsp;',
  '\r\n',
  '\0',
  '\ud83d',
];

/** Tags in any order, closed or not, with attributes that must not get through. */
export const tagSoup = fc
  .array(
    fc.oneof(
      fc
        .tuple(fc.constantFrom(...TAGS), fc.constantFrom(...ATTRIBUTES))
        .map((parts) => `<${parts.join(' ')}>`),
      fc.constantFrom(...TAGS).map((tag) => `</${tag}>`),
      fc.constantFrom(...DEBRIS),
      text,
    ),
    { maxLength: 30, size: 'max' },
  )
  .map((parts) => parts.join(''));
