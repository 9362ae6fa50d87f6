import { useLiveEvent } from '@web/data/live/use-live-event';
import { currentUser } from '@web/data/session';
import { useRef, useState, type ReactElement } from 'react';

/** Longer than the pause between two announcements of a member who keeps writing. */
const SHOWN_FOR_MS = 7000;

function describe([first, second, ...others]: string[]): string {
  if (!first) return '';
  if (!second) return `@${first} is replying…`;
  if (others.length === 0) return `@${first} and @${second} are replying…`;
  return `@${first} and ${others.length + 1} others are replying…`;
}

/** Keeps its height when empty, so that the reply box below stays still. */
export function TypingLine({ postId }: { postId: number }): ReactElement {
  const [usernames, setUsernames] = useState<string[]>([]);
  const timers = useRef(new Map<string, ReturnType<typeof setTimeout>>());

  function remove(username: string): void {
    setUsernames((shown) => shown.filter((other) => other !== username));
  }

  useLiveEvent('typing', ({ postId: typedIn, username }) => {
    if (typedIn !== postId || username === currentUser()?.username) return;
    setUsernames((shown) => (shown.includes(username) ? shown : [...shown, username]));
    clearTimeout(timers.current.get(username));
    timers.current.set(username, setTimeout(remove, SHOWN_FOR_MS, username));
  });
  useLiveEvent('comment:created', ({ author }) => remove(author.username));

  return (
    <p role="status" className="h-7 truncate px-4 text-xs leading-7 text-muted sm:px-5">
      {describe(usernames)}
    </p>
  );
}
