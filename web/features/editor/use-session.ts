import { useEffect, useEffectEvent, useState, type RefObject } from 'react';
import { Session, type SessionEvents, type SessionOptions } from './session/session';
import { AT_REST, type Status } from './session/status';

type Options = SessionOptions & Omit<SessionEvents, 'onStatus'>;

/** Keeps an editor open in `parent` for as long as the component is mounted. */
export function useSession(
  parent: RefObject<HTMLElement | null>,
  options: Options,
): { session: Session | null; status: Status } {
  const [session, setSession] = useState<Session | null>(null);
  const [status, setStatus] = useState(AT_REST);
  const latest = useEffectEvent(() => options);

  useEffect(() => {
    if (!parent.current) return;
    const life = new AbortController();
    const events: SessionEvents = {
      onChange: (html) => latest().onChange(html),
      onSubmit: () => latest().onSubmit(),
      onWaitingPictures: (count) => latest().onWaitingPictures(count),
      onAsk: (what, state) => latest().onAsk(what, state),
      onStatus: setStatus,
    };
    void Session.open(parent.current, { ...latest(), ...events }, life.signal).then((opened) => {
      if (opened) setSession(opened);
    });
    return () => life.abort();
  }, [parent]);

  return { session, status };
}
