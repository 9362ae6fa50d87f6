import type { User } from '@common/schemas/users';
import { create } from 'zustand';
import { hasStatus } from './api-error';
import { requestResync } from './events';
import { forgetViewer } from './forum-store';
import { http } from './http';
import { reconnect } from './socket';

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
  if (previous === undefined || previous?.id === user?.id) return;
  forgetViewer();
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

/** Where to send the browser to sign in; it comes back to `returnTo`. */
export function signInUrl(returnTo = location.pathname + location.search + location.hash): string {
  return `/api/login?returnTo=${encodeURIComponent(returnTo)}`;
}
