import { reportFailure } from '@web/shared/errors/report-failure';
import { useRef, useState } from 'react';

export interface Likes {
  isLiked?: boolean;
  likesCount: number;
}

/**
 * Shows a like at once, and goes back to what the store holds when the server has answered or
 * failed. Quick clicks are sent one after another, so that the last one wins.
 */
export function useOptimisticLike(
  stored: Likes,
  send: (isLiked: boolean) => Promise<void>,
): [Likes, () => void] {
  const [hoped, setHoped] = useState<Likes | null>(null);
  const wanted = useRef<boolean>(null);
  const shown = hoped ?? stored;

  async function sendUntilSettled(): Promise<void> {
    try {
      let sent: boolean | null = null;
      while (wanted.current !== null && wanted.current !== sent) {
        sent = wanted.current;
        await send(sent);
      }
    } catch (error) {
      reportFailure(error, 'Failed to toggle like');
    }
    wanted.current = null;
    setHoped(null);
  }

  function toggle(): void {
    const isLiked = !shown.isLiked;
    const isSending = wanted.current !== null;
    wanted.current = isLiked;
    setHoped({ isLiked, likesCount: Math.max(0, shown.likesCount + (isLiked ? 1 : -1)) });
    if (!isSending) void sendUntilSettled();
  }

  return [shown, toggle];
}
