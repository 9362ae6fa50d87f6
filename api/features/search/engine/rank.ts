import { wholeTitleTerm } from '../keys';
import type { Allowed } from './filters';
import type { Query } from './query';
import { scoreThread } from './score';
import type { Scoring } from './scoring';
import type { Thread } from './threads';

const SOLVED_BONUS = 1.02;
const OWN_TITLE_BONUS = 1.5;

/** Best first. Among equals, solved threads lead, then newer ones. */
export function rank(
  threads: Thread[],
  allowed: Allowed[],
  query: Query,
  scoring: Scoring,
): Thread[] {
  const solved = new Set(allowed.filter((each) => each.isSolved).map((each) => each.postId));
  const scoreOf = (thread: Thread): number =>
    scoreThread(thread, scoring) *
    (solved.has(thread.postId) ? SOLVED_BONUS : 1) *
    (wholeTitleTerm(thread.title.words) === query.titleTerm ? OWN_TITLE_BONUS : 1);

  return threads
    .map((thread) => ({ thread, score: scoreOf(thread) }))
    .sort((a, b) => b.score - a.score || b.thread.postId - a.thread.postId)
    .map(({ thread }) => thread);
}
