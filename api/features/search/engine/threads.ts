import { SearchEntryModel, type SearchEntryRecord } from '@api/db/models/search-entry';
import { openingId } from '../entries';
import { authorKey } from '../keys';
import type { Candidate } from './candidates';
import type { Gathered } from './gather';
import { createMatcher, type Passage } from './matcher';
import { hasAll, unionOf, weigh, type WordSet } from './word-set';

/** A post's body or a reply, with the query's words found in it. */
export interface Message extends Passage {
  commentId: number | null;
  /** The words that name its author. */
  byAuthor: WordSet;
}

export interface Thread {
  postId: number;
  title: Passage;
  tags: Passage;
  opening: Message;
  /** Only the few that the index says match best. */
  replies: Message[];
}

const REPLIES_READ = 2;
const REPLIES_READ_FOR_PHRASE = 12;

/** First those that add to what the post itself says, then the fullest, then the oldest. */
function repliesToRead(candidate: Candidate, weights: number[], phrases: WordSet[]): number[] {
  const missing = ~(candidate.heading | candidate.opening);
  const ranked = [...(candidate.replies ?? [])]
    .map(([id, words]) => ({
      id,
      words,
      worth: weigh(words & missing, weights) + weigh(words, weights),
    }))
    .sort((a, b) => b.worth - a.worth || a.id - b.id);
  const mayHoldPhrase = ranked.filter(({ words }) => phrases.some((each) => hasAll(words, each)));
  const chosen = [
    ...ranked.slice(0, REPLIES_READ),
    ...mayHoldPhrase.slice(0, REPLIES_READ_FOR_PHRASE),
  ];
  return [...new Set(chosen.map(({ id }) => id))];
}

/** Reads the candidates' text, in one query. A thread that has gone meanwhile is left out. */
export async function readThreads(
  candidates: Candidate[],
  { readings, weights }: Gathered,
  phrases: WordSet[] = [],
): Promise<Thread[]> {
  if (candidates.length === 0) return [];
  const wanted = candidates.map((candidate) => ({
    postId: candidate.postId,
    replyIds: repliesToRead(candidate, weights, phrases),
  }));
  const ids = wanted.flatMap(({ postId, replyIds }) => [openingId(postId), ...replyIds]);
  const found = await SearchEntryModel.find({ _id: { $in: ids } }, '-keys')
    .batchSize(ids.length + 1)
    .lean();
  const entries = new Map(found.map((entry) => [entry._id, entry]));

  const match = createMatcher(readings);
  const authors = readings.filter(({ kind }) => kind === 'author');
  const toMessage = ({ _id, authorId, text }: SearchEntryRecord): Message => ({
    ...match(text),
    commentId: _id > 0 ? _id : null,
    byAuthor: unionOf(
      authors.map(({ terms, covers }) => (terms.includes(authorKey(authorId)) ? covers : 0)),
    ),
  });

  return wanted.flatMap(({ postId, replyIds }) => {
    const entry = entries.get(openingId(postId));
    if (!entry) return [];
    return {
      postId,
      title: match(entry.title ?? ''),
      tags: match(entry.tags?.join(', ') ?? ''),
      opening: toMessage(entry),
      replies: replyIds.flatMap((id) => entries.get(id) ?? []).map(toMessage),
    };
  });
}
