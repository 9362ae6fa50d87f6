import { announceTyping } from '@web/data/api/posts';
import { useRef } from 'react';

const PAUSE_MS = 4000;

/** Call the result on each keystroke; it tells the others in the thread now and then. */
export function useTypingAnnouncer(postId: number): () => void {
  const announcedAt = useRef(0);
  return () => {
    if (Date.now() - announcedAt.current < PAUSE_MS) return;
    announcedAt.current = Date.now();
    // Nobody needs to hear that this failed.
    announceTyping(postId).catch(() => undefined);
  };
}
