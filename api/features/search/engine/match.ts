import type { SearchMatch } from '@common/schemas/posts';
import { findPhrase, type Passage, type Span } from './matcher';
import type { Query } from './query';
import { headingScores, messageScores } from './score';
import type { Scoring } from './scoring';
import { snippetOf } from './snippet';
import type { Message, Thread } from './threads';

function phrasesIn(passage: Passage, query: Query): Span[] {
  return query.phrases.flatMap(({ text }) => findPhrase(passage.words, text) ?? []);
}

export function holdsPhrases({ title, tags, opening, replies }: Thread, query: Query): boolean {
  const passages = [title, tags, opening, ...replies];
  return query.phrases.every(({ text }) => passages.some(({ words }) => findPhrase(words, text)));
}

/** The post itself, unless a reply holds a word that the post lacks or has only nearly. */
function bestMessage(thread: Thread, query: Query, scoring: Scoring): Message {
  const { title, tags, opening, replies } = thread;
  const isPhraseInPost = [title, tags, opening].some((each) => phrasesIn(each, query).length > 0);
  const quoted = isPhraseInPost
    ? undefined
    : replies.find((each) => phrasesIn(each, query).length > 0);
  if (quoted) return quoted;

  const heading = headingScores(thread, scoring);
  const inPost = messageScores(opening, scoring).map((score, at) => score + (heading[at] ?? 0));
  let best = { message: opening, gain: 0 };
  for (const message of replies) {
    const gain = messageScores(message, scoring)
      .map((score, at) => (score > 2 * (inPost[at] ?? 0) ? score * (scoring.weights[at] ?? 0) : 0))
      .reduce((sum, each) => sum + each, 0);
    if (gain > best.gain) best = { message, gain };
  }
  return best.message;
}

export function matchOf(thread: Thread, query: Query, scoring: Scoring): SearchMatch {
  const message = bestMessage(thread, query, scoring);
  // Where only the title matched, that is the text which shows why the thread was found.
  const passage =
    message.hits.length === 0 && message === thread.opening && thread.title.hits.length > 0
      ? thread.title
      : message;
  return {
    commentId: message.commentId,
    snippet: snippetOf(passage, scoring.weights, phrasesIn(passage, query)),
  };
}
