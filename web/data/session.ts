import type { User } from '@common/schemas/users';
import { create } from 'zustand';
import { hasStatus } from './api-error';
import { requestResync } from './events';
import { forgetViewer } from './forum-store';
import { http } from './http';
import { doubtSight } from './sight';
import { reconnect } from './socket';
import { writeStored } from './storage';

/** Tabs share one session, and tell each other through this entry whose it is. */
const VIEWER_KEY = 'viewer';

/** `user` is undefined only until the first answer, which comes before any page is drawn. */
const useSessionStore = create<{ user?: User | null }>(() => ({}));

/** The signed-in member, or null for a guest. */
export function useUser(): User | null {
  return useSessionStore((state) => state.user ?? null);
}

export function currentUser(): User | null {
  return useSessionStore.getState().user ?? null;
}

/**
 * Call it after signing in or saving the profile. If the member changes, all data is read again.
 */
export function setUser(user: User | null): void {
  const previous = useSessionStore.getState().user;
  if (JSON.stringify(previous) === JSON.stringify(user)) return;
  useSessionStore.setState({ user });
  writeStored(VIEWER_KEY, String(user?.id ?? 'guest'));
  if (previous === undefined || previous?.id === user?.id) return;
  forgetViewer();
  doubtSight();
  reconnect();
  requestResync();
}

export async function refreshUser(): Promise<void> {
  const asked = useSessionStore.getState();
  const user = await http.get<User>('/api/auth/user').catch((error: unknown) => {
    if (hasStatus(error, 401)) return null;
    throw error;
  });
  // Someone who signed in meanwhile must not be signed out by the older answer.
  if (useSessionStore.getState() === asked) setUser(user);
}

export function recheckSession(): void {
  // If this fails, the next reconnect or wake asks again.
  refreshUser().catch(() => undefined);
}

/** Calls back when another tab finds that someone has signed in or out. */
export function onViewerChangeElsewhere(listener: () => void): void {
  window.addEventListener('storage', ({ key }) => {
    if (key === VIEWER_KEY) listener();
  });
}

/** Where to send the browser to sign in; it comes back to `returnTo`. */
export function signInUrl(returnTo = location.pathname + location.search + location.hash): string {
  return `/api/login?returnTo=${encodeURIComponent(returnTo)}`;
}
