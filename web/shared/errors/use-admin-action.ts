import { useAction } from './use-action';

/** A write from the dashboard. `onDone` runs only if it worked, so a failure leaves its dialog open. */
export function useAdminAction(
  write: () => Promise<unknown>,
  success: string,
  onDone: () => void,
): { run: () => void; isBusy: boolean } {
  return useAction(() => write().then(onDone), { success, failure: 'Operation failed' });
}
