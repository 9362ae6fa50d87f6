// The HTML that a post may hold. The server's cleaner and the browser's both read it from here.

export const MARK_TAGS = ['a', 'strong', 'em', 'u', 's', 'code', 'kbd', 'mark', 'sub', 'sup'];

export const BLOCK_TAGS = [
  ...['p', 'h1', 'h2', 'h3', 'blockquote', 'pre', 'hr'],
  ...['ul', 'ol', 'li', 'table', 'thead', 'tbody', 'tr', 'th', 'td'],
];

export const VOID_TAGS = ['br', 'hr', 'img'];

export const ALLOWED_TAGS = [...MARK_TAGS, ...BLOCK_TAGS, 'br', 'img'];

export const ALLOWED_ATTRIBUTES: Record<string, string[]> = {
  a: ['href', 'title', 'target', 'rel'],
  img: ['src', 'alt', 'title', 'width', 'height'],
  code: ['class'],
  ol: ['start'],
  p: ['data-indent'],
  h1: ['data-indent'],
  h2: ['data-indent'],
  h3: ['data-indent'],
  th: ['colspan', 'rowspan'],
  td: ['colspan', 'rowspan'],
};

export const MAX_INDENT = 8;
