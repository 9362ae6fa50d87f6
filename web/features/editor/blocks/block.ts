import type { Code } from '@common/html/code';

export type TextTag = 'p' | 'h1' | 'h2' | 'h3';

/** A paragraph or a heading. */
export interface TextData {
  /** Null for a body that is bare text, which only the API can send. */
  tag: TextTag | null;
  indent: number;
  html: string;
}

/** A whole list, quote or table, with whatever is nested in it. */
export interface NestedData {
  html: string;
}

/** The attributes of the `<img>`. */
export type ImageData = Record<string, string>;

export type Block =
  | { type: 'text'; data: TextData }
  | { type: 'list' | 'quote' | 'table'; data: NestedData }
  | { type: 'code'; data: Code }
  | { type: 'image'; data: ImageData }
  | { type: 'divider'; data: object };

export function paragraph(html = ''): Block {
  return { type: 'text', data: { tag: 'p', indent: 0, html } };
}
