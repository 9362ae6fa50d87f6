import { hasRead } from '@common/unread';
import { sees } from '@api/access/sight';
import type { ActiveThread, Reply } from './activity';
import type { Subscriber } from './subscribers';

/** A thread that a member does not watch is lively with this many replies that are new to them. */
const LIVELY_REPLIES = 3;

export type Part = 'replies' | 'watched' | 'questions' | 'lively';

export interface Item {
  thread: ActiveThread;
  /** The post itself is new to them. */
  isNew: boolean;
  unread: Reply[];
}

/** Each thread is in one part at most. */
export type News = Record<Part, Item[]>;

function partOf({ thread, isNew, unread }: Item, subscriber: Subscriber): Part | null {
  const isWatching = subscriber.states.get(thread._id)?.isWatching;
  if (isWatching) return unread.length > 0 ? 'replies' : null;
  // They chose to stop watching it.
  if (isWatching === false) return null;
  if (isNew) {
    if (thread.sectionIds.some((id) => subscriber.watchedSectionIds.has(id))) return 'watched';
    if (thread.tagIds.some((id) => subscriber.watchedTagIds.has(id))) return 'watched';
    if (thread.answerState === 'unanswered' && !thread.isLocked) return 'questions';
  }
  return unread.length >= LIVELY_REPLIES ? 'lively' : null;
}

/** What others wrote since the last digest, which this member may read, has not, and has not muted. */
export function newsFor(subscriber: Subscriber, threads: ActiveThread[]): News {
  const { user, sight, states } = subscriber;
  const since = subscriber.since.getTime();
  const [mutedPostIds, mutedSectionIds] = [
    new Set(user.mutedPostIds),
    new Set(user.mutedSectionIds),
  ];
  const news: News = { replies: [], watched: [], questions: [], lively: [] };

  for (const thread of threads) {
    if (thread.lastActivityAt.getTime() <= since) break;
    if (!sees(sight, thread.sectionId) || mutedPostIds.has(thread._id)) continue;
    if (thread.sectionIds.some((id) => mutedSectionIds.has(id))) continue;

    const marks = states.get(thread._id) ?? {};
    const isNews = ({ authorId, createdAt }: ActiveThread | Reply, position: number): boolean =>
      createdAt.getTime() > since && authorId !== user._id && !hasRead(marks, position);
    const unread = thread.replies.filter((reply) => isNews(reply, reply.position));
    const item = { thread, isNew: isNews(thread, 0), unread };
    const part = partOf(item, subscriber);
    if (part) news[part].push(item);
  }
  news.questions.sort((a, b) => a.unread.length - b.unread.length);
  news.lively.sort((a, b) => b.unread.length - a.unread.length);
  return news;
}
