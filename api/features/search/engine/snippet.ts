import { betweenCharacters } from '@common/cut-text';
import type { SearchMatch } from '@common/schemas/posts';
import { readSpans, type Span } from '@api/content/analyser/concordance';
import type { Found } from './excerpts';
import { unionOf, weigh, type WordSet } from './word-set';

const LENGTH = 220;
const LEAD_IN = 40;
const MAX_HITS = 100;

interface Mark extends Span {
  covers: WordSet;
  isWholeName: boolean;
}

/** The hit that starts the stretch with the most of the query in it. */
function bestStart(hits: Mark[], weights: number[]): number {
  let best = { start: 0, weight: 0 };
  for (const { start } of hits) {
    const inside = hits.filter((hit) => hit.start >= start && hit.end <= start + LENGTH - LEAD_IN);
    const covered = unionOf(inside.map((hit) => hit.covers));
    const weight = weigh(covered, weights);
    if (weight > best.weight) best = { start, weight };
  }
  return best.start;
}

/** Starts and ends at a space where one is near. */
function windowAround(text: string, anchor: number): Span {
  const earliest = betweenCharacters(
    text,
    Math.max(0, Math.min(anchor - LEAD_IN, text.length - LENGTH)),
  );
  const firstSpace = text.indexOf(' ', earliest);
  const start = earliest > 0 && firstSpace >= 0 && firstSpace < anchor ? firstSpace + 1 : earliest;
  if (start + LENGTH >= text.length) return { start, end: text.length };
  const latest = betweenCharacters(text, start + LENGTH);
  const lastSpace = text.lastIndexOf(' ', latest);
  return { start, end: lastSpace > latest - LEAD_IN ? lastSpace : latest };
}

function merged(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else result.push({ start, end });
  }
  return result;
}

/** Plain text in runs, so that no markup has to be trusted to show it. */
export function snippetOf(passage: Found, weights: number[]): SearchMatch['snippet'] {
  const { text } = passage;
  const spanOf = readSpans(passage.spans);
  const phrases = passage.quotes.flat().map(({ first, last }) => spanOf(first, last));
  const hits = passage.hits
    .flatMap(({ reading: { covers, kind }, runs }) =>
      runs.map(({ first, last }) =>
        Object.assign(spanOf(first, last), { covers, isWholeName: kind === 'compound' }),
      ),
    )
    .sort((a, b) => a.start - b.start);
  // In a list of tags, the parts of a name stand together by chance all the time.
  const names = passage.file ? hits.filter(({ isWholeName }) => isWholeName) : [];
  const leading = (names.length > 0 ? names : hits).slice(0, MAX_HITS);
  const anchor = phrases[0]?.start ?? bestStart(leading, weights);
  const { start, end } = windowAround(text, anchor);
  const marks = merged(
    [...hits, ...phrases].filter((span) => span.start >= start && span.start < end),
  );

  const runs: SearchMatch['snippet'] = [];
  const addRun = (part: string, isMatch: boolean): void => {
    if (part) runs.push({ text: part.toWellFormed(), isMatch });
  };
  let shown = start;
  for (const mark of marks) {
    addRun((shown === start && start > 0 ? '…' : '') + text.slice(shown, mark.start), false);
    shown = Math.min(mark.end, end);
    addRun(text.slice(mark.start, shown), true);
  }
  addRun(text.slice(shown, end) + (end < text.length ? '…' : ''), false);
  return runs;
}
