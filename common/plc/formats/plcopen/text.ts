import type { XmlElement } from '../xml';

/** Formatted text is XHTML, which each product wraps in other elements. */
export function textOf(element: XmlElement | undefined): string {
  if (!element) return '';
  const paragraphs = [element.text, ...element.children.map(textOf)];
  return paragraphs
    .filter((paragraph) => paragraph.trim())
    .join('\n')
    .replace(/\r\n?/g, '\n');
}

/** The names in an operand, in upper case, without those of members. */
export function namesIn(operand: string | undefined): string[] {
  const words = operand?.toUpperCase().match(/\.?[\p{L}\d_%]+/gu) ?? [];
  return words.filter((word) => !word.startsWith('.'));
}
