import { markPostRead } from '@web/data/api/posts';
import { useForum } from '@web/data/forum-store';
import { useUser } from '@web/data/session';
import { replyAnchor } from '@web/features/posts/post-path';
import { useEffect, useRef } from 'react';

const REPORT_DELAY_MS = 1000;

function report(postId: number, position: number): void {
  const reported = useForum.getState().posts[postId]?.readPosition ?? -1;
  // A lost mark costs no more than a thread that shows as unread.
  if (position > reported) markPostRead(postId, position).catch(() => undefined);
}

/** Tells the server how far down the thread a member has been. */
export function useReadMarker(postId: number, replyIds: number[]): void {
  const isMember = useUser() !== null;
  const furthest = useRef(0);

  useEffect(() => {
    if (!isMember) return;
    const flush = (): void => report(postId, furthest.current);
    const timer = setInterval(flush, REPORT_DELAY_MS);
    return () => {
      clearInterval(timer);
      flush();
    };
  }, [postId, isMember]);

  useEffect(() => {
    if (!isMember) return;
    const observer = new IntersectionObserver((entries) => {
      const seen = entries.filter((entry) => entry.isIntersecting);
      const positions = seen.map(({ target }) => Number(target.getAttribute('data-position')));
      furthest.current = Math.max(furthest.current, ...positions);
      // Each observed reply is measured on every frame.
      for (const { target } of seen) observer.unobserve(target);
    });
    for (const id of replyIds) {
      const element = document.getElementById(replyAnchor(id));
      if (element && Number(element.dataset.position) > furthest.current) observer.observe(element);
    }
    return () => observer.disconnect();
  }, [replyIds, isMember]);
}
