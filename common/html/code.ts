import { normalizeText } from './attributes';
import { isDropped, startsLine } from './foreign-tags';
import { languageOfClass } from './languages';
import { element, findAll, type HtmlElement, type HtmlNode } from './tree';

export interface Code {
  code: string;
  /** Empty when the writer chose none. */
  language: string;
}

export function codeElement({ code, language }: Code): HtmlElement {
  const attributes: Record<string, string> = language ? { class: `language-${language}` } : {};
  return element('pre', [element('code', [code], attributes)]);
}

/** Reads a `<pre>`. Markup inside is dropped, but line breaks made with `<br>` or `<div>` are kept. */
export function readCode(pre: HtmlElement): Code {
  const parts: string[] = [];
  let isLineOver = false;

  function add(text: string): void {
    if (text === '') return;
    if (isLineOver && parts.at(-1)?.endsWith('\n') === false) parts.push('\n');
    isLineOver = false;
    parts.push(text);
  }

  function visit(node: HtmlNode): void {
    if (typeof node === 'string') add(node);
    else if (node.tag === 'br') add('\n');
    else if (!isDropped(node)) {
      isLineOver ||= startsLine(node.tag);
      node.children.forEach(visit);
      isLineOver ||= startsLine(node.tag);
    }
  }

  pre.children.forEach(visit);
  const [inner] = findAll(pre.children, 'code');
  return {
    code: normalizeText(parts.join('')),
    language: languageOfClass(inner?.attributes.class) || languageOfClass(pre.attributes.class),
  };
}
