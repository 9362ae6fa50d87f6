import { clsx } from 'clsx';
import { createElement, Suspense, useMemo, type ReactElement, type ReactNode } from 'react';
import { readCode } from '@common/html/code';
import { previewCode } from '@common/html/code-preview';
import { isTag, type HtmlElement, type HtmlNode } from '@common/html/tree';
import { lazyNamed } from '@web/ui/lazy-named';
import { ContentImage } from './content-image';
import { cleanTree } from './purify';
import './rich-text.css';

// Cards need none of it, and they are in the first view of the feed.
const CodeBlock = lazyNamed('CodeBlock', () => import('./code/code-block'));

interface Context {
  isPreview: boolean;
  isInLink: boolean;
}

function renderCode(pre: HtmlElement, key: number, { isPreview }: Context): ReactNode {
  const { code, language } = readCode(pre);
  const plain = (
    <pre key={key} className={clsx('code-block', !isPreview && 'is-loading')}>
      <code>{isPreview ? previewCode(code) : code}</code>
    </pre>
  );
  if (isPreview) return plain;
  return (
    <Suspense key={key} fallback={plain}>
      <CodeBlock code={code} language={language} />
    </Suspense>
  );
}

function renderElement(node: HtmlElement, key: number, context: Context): ReactNode {
  if (node.tag === 'pre') return renderCode(node, key, context);
  if (node.tag === 'img') {
    return <ContentImage key={key} attributes={node.attributes} canZoom={!context.isInLink} />;
  }

  const inner = node.tag === 'a' ? { ...context, isInLink: true } : context;
  const children = node.children.length > 0 ? render(node.children, inner) : undefined;
  // A card's title is its heading.
  if (context.isPreview && isTag(node, 'h1', 'h2', 'h3')) {
    return (
      <p key={key} className="font-semibold">
        {children}
      </p>
    );
  }
  if (node.tag === 'table' && !context.isPreview) {
    return (
      <div key={key} tabIndex={0} className="table-scroller">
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
  className?: string;
}

/** Shows what a member wrote. The HTML is cleaned again here, whoever it came from. */
export function RichContent({ html, preview = false, className }: RichContentProps): ReactElement {
  const content = useMemo(
    () => render(cleanTree(html), { isPreview: preview, isInLink: false }),
    [html, preview],
  );
  return (
    <div className={clsx('rich-text', preview && 'is-preview line-clamp-3', className)}>
      {content}
    </div>
  );
}
