import { useUser } from '@web/data/session';
import { readStored, writeStored } from '@web/data/storage';
import { create } from 'zustand';

/** Holds the id of the member who chose it, so that the next person at a shared browser has not. */
const KEY = 'browser-notifications';

const useChooser = create(() => ({ id: readStored(KEY) }));

window.addEventListener('storage', () => useChooser.setState({ id: readStored(KEY) }));

/** Whether the member has asked for this browser's own notifications. */
export function useBrowserChoice(): boolean {
  const user = useUser();
  return useChooser(({ id }) => id === String(user?.id));
}

/** For all of this browser's tabs. Null turns them off. */
export function setBrowserChoice(userId: number | null): void {
  const id = userId === null ? null : String(userId);
  writeStored(KEY, id);
  useChooser.setState({ id });
}
