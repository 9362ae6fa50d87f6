import { useEffect, useEffectEvent, useState, type RefObject } from 'react';
import { openSession } from './session/open-session';
import type { Session, SessionEvents, Status } from './session/session';
import type { ToolConfig } from './tools/parts';

const AT_REST: Status = { formats: [], mention: null, canUndo: false, canRedo: false };

type Options = ToolConfig & Omit<SessionEvents, 'onStatus'> & { html: string };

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
      onAsk: (what) => latest().onAsk(what),
      onStatus: setStatus,
    };
    void openSession(parent.current, { ...latest(), ...events }, life.signal).then((opened) => {
      if (opened) setSession(opened);
    });
    return () => life.abort();
  }, [parent]);

  return { session, status };
}
