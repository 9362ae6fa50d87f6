import { hasRead } from '@common/unread';
import { sees } from '@api/access/sight';
import type { ActiveThread, Reply } from './activity';
import type { Subscriber } from './subscribers';

/** A thread that a member does not watch is lively with this many replies that are new to them. */
const LIVELY_REPLIES = 3;
/** Of open questions, and again of lively threads. */
const SUGGESTIONS = 5;

export type Part = 'replies' | 'watched' | 'questions' | 'lively';

export interface Item {
  thread: ActiveThread;
  /** The post itself is new to them. */
  isNew: boolean;
  unread: Reply[];
}

/** Each thread is in one part at most. */
export type News = Record<Part, Item[]>;

/** Whether someone else wrote this since the last digest, and the member has not read it. */
function isNews(
  { user, since, states }: Subscriber,
  { authorId, createdAt }: ActiveThread | Reply,
  postId: number,
  position: number,
): boolean {
  if (createdAt.getTime() <= since.getTime() || authorId === user._id) return false;
  const marks = states.get(postId);
  return !marks || !hasRead(marks, position);
}

function itemOf(subscriber: Subscriber, thread: ActiveThread): Item {
  const { _id, replies } = thread;
  const unread = replies.filter((reply) => isNews(subscriber, reply, _id, reply.position));
  return { thread, isNew: isNews(subscriber, thread, _id, 0), unread };
}

/** Where a thread would go. Its replies are not looked at yet, since most threads go nowhere. */
function partOf(subscriber: Subscriber, thread: ActiveThread): Part | null {
  const isWatching = subscriber.states.get(thread._id)?.isWatching;
  if (isWatching) return 'replies';
  // They chose to stop watching it.
  if (isWatching === false) return null;
  if (thread.sectionIds.some((id) => subscriber.user.mutedSectionIds.includes(id))) return null;
  if (isNews(subscriber, thread, thread._id, 0)) {
    if (thread.sectionIds.some((id) => subscriber.watchedSectionIds.has(id))) return 'watched';
    if (thread.tagIds.some((id) => subscriber.watchedTagIds.has(id))) return 'watched';
    if (thread.answerState === 'unanswered' && !thread.isLocked) return 'questions';
  }
  return thread.replies.length >= LIVELY_REPLIES ? 'lively' : null;
}

function pickLively(subscriber: Subscriber, threads: ActiveThread[]): Item[] {
  const picked: Item[] = [];
  for (const thread of threads) {
    const item = itemOf(subscriber, thread);
    if (item.unread.length >= LIVELY_REPLIES) picked.push(item);
    if (picked.length === SUGGESTIONS) break;
  }
  return picked;
}

/** What is new to a member among these threads, which come with the most replies first. */
export function newsFor(subscriber: Subscriber, threads: ActiveThread[]): News {
  const { user, sight, since } = subscriber;
  const mutedPostIds = new Set(user.mutedPostIds);
  const found: Record<Part, ActiveThread[]> = {
    replies: [],
    watched: [],
    questions: [],
    lively: [],
  };
  for (const thread of threads) {
    if (thread.lastActivityAt.getTime() <= since.getTime()) continue;
    if (!sees(sight, thread.sectionId) || mutedPostIds.has(thread._id)) continue;
    const part = partOf(subscriber, thread);
    if (part) found[part].push(thread);
  }

  const itemsOf = (some: ActiveThread[]): Item[] =>
    some
      .sort((a, b) => b.lastActivityAt.getTime() - a.lastActivityAt.getTime())
      .map((thread) => itemOf(subscriber, thread));
  return {
    replies: itemsOf(found.replies).filter(({ unread }) => unread.length > 0),
    watched: itemsOf(found.watched),
    questions: itemsOf(found.questions.slice(-SUGGESTIONS)),
    lively: pickLively(subscriber, found.lively),
  };
}
