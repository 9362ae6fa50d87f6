import { formatNumber } from '@common/numbers';
import { copyCode } from '@web/features/content/code-block';
import { chooseWrapping, useWrapping } from '@web/features/content/code/wrapping';
import { wordsAt } from '@web/features/viewers/text-places';
import { Button, IconButton } from '@web/ui/button';
import { Copy, TextWrap } from 'lucide-react';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { blockAt, blockOfLine, type Lines } from './blocks';
import { Palette } from './colours';
import { findIn, findRarest, type Found } from './find';
import { FindBar } from './find-bar';
import { LineField } from './line-field';
import { readRange, type LineRange } from './line-range';
import { LineWindow } from './line-window';
import type { Target } from './use-target';

/** Half a million lines. Browsers cannot scroll through much more, so the rest is a further part. */
const PART_BLOCKS = 10_000;

interface LineViewProps {
  label: string;
  lines: Lines;
  language: string;
  /** The lines to go to and mark, such as `12` or `L12-20`, or words to find. Read once, as `lines` is. */
  at: string;
  /** What can be done with the chosen lines. */
  actionsOf?: (range: LineRange) => ReactNode;
}

function targetOfLine(lines: Lines, line: number): Target {
  return { block: blockOfLine(lines, line), selector: `[data-line="${line}"]` };
}

function targetOfMatch(lines: Lines, { matches, current }: Found): Target | null {
  const match = matches[current];
  return match ? { block: blockAt(lines, match.start), selector: 'mark[aria-current]' } : null;
}

/** Numbered, coloured lines of any length, with find. It fills its parent. */
export function LineView({ label, lines, language, at, actionsOf }: LineViewProps): ReactElement {
  const palette = useMemo(() => new Palette(lines, language), [lines, language]);
  const isWrapped = useWrapping() === 'wrap';
  const [chosen, setChosen] = useState(() => readRange(at, lines.count));
  const [found, setFound] = useState(() => findRarest(lines.text, wordsAt(at)));
  const [target, setTarget] = useState(() =>
    chosen ? targetOfLine(lines, chosen.first) : targetOfMatch(lines, found),
  );
  const { words, matches, current } = found;

  const from = Math.floor((target?.block ?? 0) / PART_BLOCKS) * PART_BLOCKS;
  const blocks = useMemo(() => lines.blocks.slice(from, from + PART_BLOCKS), [lines, from]);
  const targetInPart = useMemo(
    () => target && { ...target, block: target.block - from },
    [target, from],
  );

  function showMatch(next: Found): void {
    setFound(next);
    setTarget(targetOfMatch(lines, next) ?? target);
  }

  function goTo(range: LineRange | null): void {
    setChosen(range);
    if (range) setTarget(targetOfLine(lines, range.first));
  }

  function partButton(text: string, line?: number): ReactNode {
    if (!line) return null;
    return (
      <Button size="sm" variant="ghost" onClick={() => setTarget(targetOfLine(lines, line))}>
        {text} line {formatNumber(line)}
      </Button>
    );
  }

  const before = lines.blocks[from - 1];
  return (
    <div className="flex h-full flex-col">
      <div className="flex items-center gap-1 border-b p-1.5">
        <FindBar
          {...{ words, current }}
          total={matches.length}
          onWords={(words) => showMatch({ words, matches: findIn(lines.text, words), current: 0 })}
          onStep={(step) =>
            showMatch({ ...found, current: (current + step + matches.length) % matches.length })
          }
        />
        <IconButton
          size="sm"
          icon={Copy}
          label="Copy all lines"
          onClick={() => void copyCode(lines.text)}
        />
        <IconButton
          size="sm"
          icon={TextWrap}
          label="Wrap long lines"
          aria-pressed={isWrapped}
          className="aria-pressed:bg-accent-soft"
          onClick={() => chooseWrapping(isWrapped ? 'scroll' : 'wrap')}
        />
      </div>
      {partButton('Back to', before && before.line + before.rows - 1)}
      <LineWindow
        key={from}
        {...{ label, lines, blocks, palette, chosen, matches }}
        target={targetInPart}
        currentMatch={matches[current]}
        onChoose={setChosen}
      />
      {partButton('Continue from', lines.blocks[from + PART_BLOCKS]?.line)}
      <div className="flex items-center gap-x-2 border-t py-1.5 pr-1.5 pl-3">
        <LineField count={lines.count} chosen={chosen} onGo={goTo} />
        {chosen && <div className="flex">{actionsOf?.(chosen)}</div>}
        {!chosen && actionsOf && (
          <p className="ml-auto truncate pr-1.5 text-xs text-muted max-sm:hidden">
            Click a line’s number to quote it or link to it, and another with Shift for a range.
          </p>
        )}
      </div>
    </div>
  );
}
