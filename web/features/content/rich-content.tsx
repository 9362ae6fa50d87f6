import { clsx } from 'clsx';
import {
  createElement,
  useMemo,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';
import { readCode } from '@common/html/code';
import { previewCode } from '@common/html/code-preview';
import { findAll, isTag, textOf, type HtmlElement, type HtmlNode } from '@common/html/tree';
import { linkBareAddresses } from './bare-links';
import { CodeBlock } from './code-block';
import { ContentImage } from './content-image';
import { markDirections } from './directions';
import { cleanTree } from '@web/shared/html/purify';
import './rich-text.css';

export interface ContentLinkProps {
  attributes: HtmlElement['attributes'];
  /** `children` as plain text. */
  text: string;
  children: ReactNode;
}

interface Context {
  linkAs?: ComponentType<ContentLinkProps>;
  isPreview: boolean;
  isInLink: boolean;
}

/** A card has room for lines of text only, and its title is its heading. */
function renderForCard(node: HtmlElement, key: number): ReactNode {
  if (node.tag === 'pre') {
    return (
      <pre key={key} className="code-block">
        <code>{previewCode(readCode(node).code)}</code>
      </pre>
    );
  }
  if (node.tag === 'table') {
    const rows = findAll(node.children, 'tr').map((row) => row.children.map(textOf).join(' · '));
    return (
      <p key={key} dir={node.attributes.dir} className="whitespace-pre-line">
        {rows.join('\n')}
      </p>
    );
  }
  return (
    <p key={key} dir={node.attributes.dir} className="font-semibold">
      {textOf(node)}
    </p>
  );
}

function renderElement(node: HtmlElement, key: number, context: Context): ReactNode {
  if (context.isPreview && isTag(node, 'pre', 'table', 'h1', 'h2', 'h3'))
    return renderForCard(node, key);
  if (node.tag === 'pre') return <CodeBlock key={key} {...readCode(node)} />;
  if (node.tag === 'img') {
    return <ContentImage key={key} attributes={node.attributes} canZoom={!context.isInLink} />;
  }

  const inner = node.tag === 'a' ? { ...context, isInLink: true } : context;
  const children = node.children.length > 0 ? render(node.children, inner) : undefined;
  if (node.tag === 'a' && context.linkAs) {
    return (
      <context.linkAs key={key} attributes={node.attributes} text={textOf(node)}>
        {children}
      </context.linkAs>
    );
  }
  if (node.tag === 'table') {
    return (
      <div key={key} dir={node.attributes.dir} tabIndex={0} className="table-scroller">
        <table>{children}</table>
      </div>
    );
  }
  const { colspan: colSpan, rowspan: rowSpan, ...attributes } = node.attributes;
  return createElement(node.tag, { key, colSpan, rowSpan, ...attributes }, children);
}

function render(nodes: HtmlNode[], context: Context): ReactNode[] {
  return nodes.map((node, key) =>
    typeof node === 'string' ? node : renderElement(node, key, context),
  );
}

interface RichContentProps {
  html: string;
  /** For a card: three lines, with code cut short. */
  preview?: boolean;
  /** Draws each link, in place of a plain one. */
  linkAs?: Context['linkAs'];
  className?: string;
}

/** Shows what a member wrote. The HTML is cleaned again here, whoever it came from. */
export function RichContent({
  html,
  preview = false,
  linkAs,
  className,
}: RichContentProps): ReactElement {
  const content = useMemo(() => {
    const nodes = cleanTree(html);
    // Addresses in a preview are not made links, since the last one may have been cut short.
    return render(markDirections(preview ? nodes : linkBareAddresses(nodes)), {
      isPreview: preview,
      isInLink: false,
      linkAs,
    });
  }, [html, preview, linkAs]);
  return (
    <div className={clsx('rich-text', preview && 'is-preview line-clamp-3', className)}>
      {content}
    </div>
  );
}
