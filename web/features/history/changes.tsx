import { formatSize } from '@common/format-size';
import { plural } from '@common/numbers';
import type { Revision } from '@common/schemas/revisions';
import { RichContent } from '@web/features/content/rich-content';
import { Button } from '@web/ui/button';
import { useMemo, useState, type ReactElement } from 'react';
import { compareTexts, firstLines, LINES_AT_ONCE, type Block } from './compare';
import { compareWords, type Mark } from './differences';
import { MarkedLines, MarkedWords } from './marks';

function ChangedBlock({ block }: { block: Block }): ReactElement {
  if (block.kind === 'skipped') {
    return (
      <p className="flex items-center gap-3 text-xs text-muted before:flex-1 before:border-t before:border-dashed after:flex-1 after:border-t after:border-dashed">
        {plural(block.lines, 'unchanged line')}
      </p>
    );
  }
  if (block.kind === 'prose') return <MarkedWords parts={block.parts} />;
  if (block.kind === 'image') {
    return (
      <div className="relative [&_img]:my-2 [&_img]:max-h-40! [&_img]:w-auto">
        {block.parts.map(({ mark, text }, index) => (
          <MarkedLines key={index} mark={mark}>
            <RichContent html={text} />
          </MarkedLines>
        ))}
      </div>
    );
  }
  return (
    <pre
      dir="ltr"
      tabIndex={0}
      className="overflow-x-auto rounded-lg border bg-canvas py-1.5 text-[0.8125rem] [tab-size:4]"
    >
      <code className="relative block w-max min-w-full">
        {block.parts.map(({ mark, text }, index) => (
          <MarkedLines key={index} mark={mark} lines={text.split('\n').length}>
            <span>{`${text}\n`}</span>
          </MarkedLines>
        ))}
      </code>
    </pre>
  );
}

/** The names of a version's files by their addresses, since two files can have one name. */
function filesOf({ imageUrl, attachments }: Revision): Map<string, string> {
  const files = new Map(imageUrl ? [[imageUrl, imageUrl]] : []);
  for (const { url, name, size } of attachments) files.set(url, `${name} (${formatSize(size)})`);
  return files;
}

function filesOnlyIn(one: Revision, other: Revision, mark: Mark): ReactElement[] {
  const others = filesOf(other);
  return [...filesOf(one)]
    .filter(([url]) => !others.has(url))
    .map(([url, name]) => (
      <MarkedLines key={url} mark={mark}>
        <span className="wrap-anywhere">
          File: <bdi>{name}</bdi>
        </span>
      </MarkedLines>
    ));
}

/** What one version changed in the title, text and files of another. */
export function Changes({ before, after }: { before: Revision; after: Revision }): ReactElement {
  const [lines, setLines] = useState(LINES_AT_ONCE);
  const blocks = useMemo(
    () => compareTexts(before.content, after.content),
    [before.content, after.content],
  );
  const shown = firstLines(blocks, lines);
  const files = [...filesOnlyIn(before, after, 'removed'), ...filesOnlyIn(after, before, 'added')];
  return (
    <div className="space-y-2 text-[0.9375rem] leading-relaxed">
      {before.title !== after.title && (
        <div className="font-semibold">
          <span className="sr-only">Title</span>
          <MarkedWords parts={compareWords(before.title ?? '', after.title ?? '')} />
        </div>
      )}
      {shown.map((block, index) => (
        <ChangedBlock key={index} block={block} />
      ))}
      {blocks.length > shown.length && (
        <Button size="sm" onClick={() => setLines(lines + LINES_AT_ONCE)}>
          Show More Changes
        </Button>
      )}
      {blocks.length === 0 && (
        <p className="text-sm text-muted">
          {before.content === after.content
            ? 'The text is the same.'
            : 'Only the formatting of the text changed.'}
        </p>
      )}
      {files.length > 0 && <div className="relative text-sm leading-7">{files}</div>}
    </div>
  );
}
