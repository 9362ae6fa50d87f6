import { plural } from '@common/numbers';
import { Button } from '@web/ui/button';
import { useMemo, useState, type ReactElement } from 'react';
import { compareCode, firstLines, LINES_AT_ONCE, type Block } from './compare';
import { MarkedCode } from './marks';

function ChangedLines({ block }: { block: Block }): ReactElement[] | ReactElement {
  if (block.kind !== 'skipped') {
    return block.parts.map((part, index) => <MarkedCode key={index} {...part} />);
  }
  return (
    <span className="my-1 block border-y border-dashed px-3.5 py-0.5 font-sans text-xs text-muted first:-mt-1.5 first:border-t-0 last:-mb-1.5 last:border-b-0">
      {`… ${plural(block.lines, 'unchanged line')}\n`}
    </span>
  );
}

interface CodeChangesProps {
  original: string;
  code: string;
  language: string;
}

/** What changed in code, line by line. It stands inside a code block, and wraps if that does. */
export function CodeChanges({ original, code, language }: CodeChangesProps): ReactElement {
  const [lines, setLines] = useState(LINES_AT_ONCE);
  const blocks = useMemo(() => compareCode(original, code), [original, code]);
  const shown = firstLines(blocks, lines);
  return (
    <code className={`language-${language} relative -mx-3.5 grid min-w-min`}>
      {shown.map((block, index) => (
        <ChangedLines key={index} block={block} />
      ))}
      {blocks.length > shown.length && (
        <Button
          data-controls
          size="sm"
          className="mx-3.5 mt-2 font-sans"
          onClick={() => setLines(lines + LINES_AT_ONCE)}
        >
          Show More Changes
        </Button>
      )}
    </code>
  );
}
