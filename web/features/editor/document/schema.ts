import { Schema, type Attrs, type MarkSpec, type NodeSpec } from 'prosemirror-model';
import { tableNodes } from 'prosemirror-tables';
import { languageOfClass } from '@common/html/languages';

const optional = { default: null };
const IMAGE_ATTRIBUTES = {
  src: {},
  alt: optional,
  title: optional,
  width: optional,
  height: optional,
};

function attributesOf(element: HTMLElement, names: object): Attrs {
  return Object.fromEntries(Object.keys(names).map((name) => [name, element.getAttribute(name)]));
}

function indentOf(element: HTMLElement): { indent: number } {
  return { indent: Number(element.dataset.indent ?? 0) };
}

function lineAttributes({ indent }: Attrs): Attrs {
  return { 'data-indent': indent === 0 ? null : String(indent) };
}

function container(tag: string, content: string, spec: NodeSpec): NodeSpec {
  return { content, parseDOM: [{ tag }], toDOM: () => [tag, 0], ...spec };
}

function mark(tag: string, attributes: Attrs = {}): MarkSpec {
  return { parseDOM: [{ tag }], toDOM: () => [tag, attributes, 0] };
}

const tables = tableNodes({ tableGroup: 'block', cellContent: 'block+', cellAttributes: {} });

/** The HTML that a post may hold (common/html/allowed.ts), as ProseMirror's nodes and marks. */
export const schema = new Schema({
  nodes: {
    doc: { content: '(block | picture)+' },
    paragraph: {
      group: 'block',
      content: 'inline*',
      attrs: { indent: { default: 0 } },
      parseDOM: [{ tag: 'p', getAttrs: indentOf }],
      toDOM: ({ attrs }) => ['p', lineAttributes(attrs), 0],
    },
    heading: {
      group: 'block',
      content: 'inline*',
      defining: true,
      attrs: { level: { default: 1 }, indent: { default: 0 } },
      parseDOM: [1, 2, 3].map((level) => ({
        tag: `h${level}`,
        getAttrs: (element: HTMLElement) => ({ level, ...indentOf(element) }),
      })),
      toDOM: ({ attrs }) => [`h${Number(attrs.level)}`, lineAttributes(attrs), 0],
    },
    code: {
      group: 'block',
      content: 'text*',
      marks: '',
      code: true,
      defining: true,
      attrs: { language: { default: '' } },
      parseDOM: [
        {
          tag: 'pre',
          preserveWhitespace: 'full',
          getAttrs: (pre) => ({ language: languageOfClass(pre.querySelector('code')?.className) }),
        },
      ],
      toDOM: ({ attrs: { language } }) => [
        'pre',
        { spellcheck: 'false' },
        ['code', { class: language ? `language-${String(language)}` : null }, 0],
      ],
    },
    /** An image alone in a paragraph at the top level. */
    picture: { atom: true, attrs: IMAGE_ATTRIBUTES, toDOM: ({ attrs }) => ['p', ['img', attrs]] },
    divider: { group: 'block', parseDOM: [{ tag: 'hr' }], toDOM: () => ['hr'] },
    quote: container('blockquote', 'block+', { group: 'block', defining: true }),
    bullets: container('ul', 'item+', { group: 'block list' }),
    numbers: {
      group: 'block list',
      content: 'item+',
      attrs: { start: { default: 1 } },
      parseDOM: [
        { tag: 'ol', getAttrs: (ol) => ({ start: Number(ol.getAttribute('start') ?? 1) }) },
      ],
      toDOM: ({ attrs: { start } }) => ['ol', { start: start === 1 ? null : String(start) }, 0],
    },
    item: container('li', 'block+', { defining: true }),
    ...tables,
    // ProseMirror's tables have no <thead>, so each row remembers whether it was in one.
    table_row: {
      ...tables.table_row,
      attrs: { isHead: { default: false } },
      parseDOM: [{ tag: 'tr', getAttrs: (tr) => ({ isHead: tr.matches('thead > tr') }) }],
      toDOM: ({ attrs }) => ['tr', { 'data-head': attrs.isHead ? '' : null }, 0],
    },
    text: { group: 'inline' },
    image: {
      group: 'inline',
      inline: true,
      draggable: true,
      attrs: IMAGE_ATTRIBUTES,
      parseDOM: [{ tag: 'img[src]', getAttrs: (img) => attributesOf(img, IMAGE_ATTRIBUTES) }],
      toDOM: ({ attrs }) => ['img', attrs],
    },
    lineBreak: {
      group: 'inline',
      inline: true,
      selectable: false,
      linebreakReplacement: true,
      leafText: () => '\n',
      parseDOM: [{ tag: 'br' }],
      toDOM: () => ['br'],
    },
  },
  marks: {
    link: {
      attrs: { href: {}, title: optional },
      inclusive: false,
      parseDOM: [{ tag: 'a[href]', getAttrs: (a) => attributesOf(a, { href: {}, title: {} }) }],
      toDOM: ({ attrs }) => ['a', attrs, 0],
    },
    bold: mark('strong'),
    italic: mark('em'),
    underline: mark('u'),
    struck: mark('s'),
    highlight: mark('mark'),
    subscript: mark('sub'),
    superscript: mark('sup'),
    key: mark('kbd'),
    inlineCode: { ...mark('code', { spellcheck: 'false' }), code: true },
  },
});

export const { nodes: NODES, marks: MARKS } = schema;
