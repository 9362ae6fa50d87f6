import { useMemo, type ReactElement } from 'react';
import { parseLadder, splitRungs } from './parse';
import { RungList } from './rung-list';
import { RungSource } from './rung-source';

/** Rung text drawn as a ladder, or shown as it is with the reason why it cannot be. */
export function LadderDiagram({ text }: { text: string }): ReactElement {
  const parsed = useMemo(() => parseLadder(text), [text]);
  if ('reason' in parsed) return <RungSource text={text} reason={parsed.reason} />;
  const texts = splitRungs(text);
  const rungs = parsed.rungs.map((series, index) => ({
    number: String(index),
    text: texts[index] ?? '',
    series,
  }));
  return <RungList rungs={rungs} text={text} />;
}
