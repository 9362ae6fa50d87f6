import { isAsTyped, lenientQuality, type Hit, type Passage } from './matcher';
import { isJoined, type Reading } from './query';
import type { Message, Thread } from './threads';
import { hasWord, unionOf, weigh, type WordSet } from './word-set';

/** What a word counts for in each part of a thread. */
export interface Emphasis {
  title: number;
  tags: number;
  opening: number;
  replies: number;
  /** How far a match that is not as typed falls behind: 0 not at all, 1 fully. */
  strictness: number;
}

export interface Scoring {
  emphasis: Emphasis;
  weights: number[];
  /** The words that at least one of the threads holds as they were typed. */
  asTyped: WordSet;
}

// BM25's k1 and b, and the lengths in words at which a title and a message count as usual.
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.6;
const USUAL_TITLE = 10;
const USUAL_MESSAGE = 100;

const AUTHOR = 0.6;
const TOGETHER = { compound: 1, neighbours: 0.3 };

const passagesOf = ({ title, tags, opening, replies }: Thread): Passage[] => [
  title,
  tags,
  opening,
  ...replies,
];

export function scoringOf(threads: Thread[], weights: number[], emphasis: Emphasis): Scoring {
  const hits = threads.flatMap(passagesOf).flatMap((passage) => passage.hits.filter(isAsTyped));
  return { emphasis, weights, asTyped: unionOf(hits.map((hit) => hit.reading.covers)) };
}

function qualityOf(hit: Hit, { asTyped, emphasis }: Scoring): number {
  const quality = hit.reading.covers & asTyped ? hit.quality : lenientQuality(hit);
  return 1 - (1 - quality) * emphasis.strictness;
}

/** From 0 to 1: rises with how often a reading occurs, and falls with the length of the text. */
function presence(count: number, length: number, usualLength: number): number {
  const dilution = 1 - LENGTH_EFFECT + (LENGTH_EFFECT * length) / usualLength;
  return count / (count + SATURATION * dilution);
}

/** Being there at all counts for half, so that repeating a near word never beats the exact one. */
function strengths(passage: Passage, usualLength: number, scoring: Scoring): Map<Reading, number> {
  const seen = new Map<Reading, { count: number; quality: number }>();
  for (const hit of passage.hits) {
    const { count = 0, quality = 0 } = seen.get(hit.reading) ?? {};
    seen.set(hit.reading, {
      count: count + 1,
      quality: Math.max(quality, qualityOf(hit, scoring)),
    });
  }
  return new Map(
    [...seen].map(([reading, { count, quality }]) => [
      reading,
      (quality * (1 + presence(count, passage.words.length, usualLength))) / 2,
    ]),
  );
}

/** For each word: its best reading, and more if it stands with its neighbours as it was typed. */
function wordScores(passage: Passage, usualLength: number, scoring: Scoring): number[] {
  const found = [...strengths(passage, usualLength, scoring)];
  return scoring.weights.map((_, at) => {
    let [alone, together] = [0, 0];
    for (const [reading, strength] of found) {
      if (!hasWord(reading.covers, at)) continue;
      alone = Math.max(alone, strength);
      if (!isJoined(reading)) continue;
      const share =
        weigh(reading.covers, scoring.weights) /
        weigh(2 ** scoring.weights.length - 1, scoring.weights);
      const bonus = reading.kind === 'compound' ? TOGETHER.compound : TOGETHER.neighbours;
      together = Math.max(together, strength * bonus * (0.5 + share / 2));
    }
    return alone + together;
  });
}

export function messageScores(message: Message, scoring: Scoring): number[] {
  return wordScores(message, USUAL_MESSAGE, scoring).map((score, at) =>
    hasWord(message.byAuthor, at) ? Math.max(score, AUTHOR) : score,
  );
}

export function headingScores({ title, tags }: Thread, scoring: Scoring): number[] {
  const inTags = wordScores(tags, USUAL_TITLE, scoring);
  return wordScores(title, USUAL_TITLE, scoring).map(
    (score, at) => score * scoring.emphasis.title + (inTags[at] ?? 0) * scoring.emphasis.tags,
  );
}

export function scoreThread(thread: Thread, scoring: Scoring): number {
  const { emphasis, weights } = scoring;
  const heading = headingScores(thread, scoring);
  const opening = messageScores(thread.opening, scoring);
  const replies = thread.replies.map((reply) => messageScores(reply, scoring));
  return weights.reduce((sum, weight, at) => {
    const inReplies = Math.max(0, ...replies.map((scores) => scores[at] ?? 0)) * emphasis.replies;
    const inOpening = (opening[at] ?? 0) * emphasis.opening;
    return sum + weight * ((heading[at] ?? 0) + Math.max(inOpening, inReplies));
  }, 0);
}
