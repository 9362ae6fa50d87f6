import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { Code } from '@common/html/code';
import type { HtmlNode } from '@common/html/tree';
import { treeOf } from '../dom-tree';
import { purify } from '../purify';
import './code-block.css';

const UNCOLOURED = ['plaintext', 'ladder'];

function toTokens(nodes: HtmlNode[]): ReactNode[] {
  return nodes.map((node, index) =>
    typeof node === 'string' ? (
      node
    ) : (
      <span key={index} className={node.attributes.class}>
        {toTokens(node.children)}
      </span>
    ),
  );
}

/** Shows the code at once, and colours it when highlight.js has loaded. */
export function CodeText({ code, language }: Code): ReactElement {
  const [coloured, setColoured] = useState<Code & { tokens: ReactNode }>();

  useEffect(() => {
    if (UNCOLOURED.includes(language)) return;
    let isWanted = true;
    import('./highlight')
      .then(({ highlight }) => {
        const html = isWanted ? highlight(code, language) : null;
        if (html === null) return;
        // Inside an element, so that the parser keeps white space at the start.
        const [whole] = treeOf(purify(`<span>${html}</span>`));
        if (typeof whole === 'object')
          setColoured({ code, language, tokens: toTokens(whole.children) });
      })
      // The code reads well enough without colour.
      .catch(() => undefined);
    return () => {
      isWanted = false;
    };
  }, [code, language]);

  const isCurrent = coloured?.code === code && coloured.language === language;
  return <code className={`language-${language}`}>{isCurrent ? coloured.tokens : code}</code>;
}
