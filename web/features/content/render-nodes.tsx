import { createElement, type ReactNode } from 'react';
import type { HtmlElement, HtmlNode } from '@common/html/tree';
import { ContentImage } from './content-image';
import './rich-text.css';

/** Draws an element in its own way, or returns undefined to have it drawn as it is. */
type DrawSpecial = (node: HtmlElement, key: number, inside: () => ReactNode) => ReactNode;

/** Turns cleaned HTML into React's elements. */
export function renderNodes(nodes: HtmlNode[], draw: DrawSpecial, isInLink = false): ReactNode[] {
  return nodes.map((node, key) => {
    if (typeof node === 'string') return node;
    const { tag, children } = node;
    if (tag === 'img') {
      return <ContentImage key={key} attributes={node.attributes} canZoom={!isInLink} />;
    }
    const inside = (): ReactNode =>
      children.length > 0 ? renderNodes(children, draw, isInLink || tag === 'a') : undefined;
    const { colspan: colSpan, rowspan: rowSpan, ...attributes } = node.attributes;
    return (
      draw(node, key, inside) ??
      createElement(tag, { key, colSpan, rowSpan, ...attributes }, inside())
    );
  });
}
