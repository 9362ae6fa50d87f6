import { useLiveEvent } from '@web/data/live/use-live-event';
import { useRef } from 'react';

/** Calls back when a thread may have gained or lost a reply. Likes and views send the same event. */
export function useReplyNews(listener: (postId: number) => void): void {
  const heard = useRef({ latest: '', replies: new Map<number, number>() });
  useLiveEvent('post:counts', ({ id, repliesCount, missingRanges, lastActivityAt }) => {
    const { latest, replies } = heard.current;
    const isChanged = replies.has(id)
      ? replies.get(id) !== repliesCount
      : lastActivityAt > latest || missingRanges.length > 0;
    replies.set(id, repliesCount);
    if (lastActivityAt > latest) heard.current.latest = lastActivityAt;
    if (isChanged) listener(id);
  });
}
