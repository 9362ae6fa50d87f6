import { useEffect, useRef, useState } from 'react';
import type { Line } from '../reading/decimate';
import type { GetLines, LinesWanted } from '../reading/messages';

/** The newest lines that the worker has sent, by pen. Null before the first. */
export function useLines(getLines: GetLines, wanted: LinesWanted): Map<number, Line> | null {
  const [lines, setLines] = useState<Map<number, Line> | null>(null);
  const turn = useRef(Promise.resolve());
  // A worker that was replaced never answers what it was last asked.
  useEffect(() => {
    turn.current = Promise.resolve();
  }, [getLines]);

  useEffect(() => {
    if (wanted.columns === 0) return;
    let isOutdated = false;
    // One request is under way at a time, and those that a quick zoom overtakes are never sent.
    turn.current = turn.current.then(async () => {
      if (isOutdated) return;
      const answer = await getLines(wanted);
      setLines(new Map(wanted.pens.map((pen, at) => [pen, answer[at] ?? [[], []]])));
    });
    return () => {
      isOutdated = true;
    };
  }, [getLines, wanted]);

  return lines;
}
