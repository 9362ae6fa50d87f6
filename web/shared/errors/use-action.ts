import { toastSuccess } from '@web/ui/toast';
import { useRef, useState } from 'react';
import { reportFailure } from './report-failure';

interface Messages {
  success?: string;
  /** Shown when the server gives no reason of its own. */
  failure: string;
}

interface Action<Args extends unknown[]> {
  run: (...args: Args) => void;
  isBusy: boolean;
}

/** Runs a write for a button or a form: one at a time, with a toast for how it went. */
export function useAction<Args extends unknown[]>(
  action: (...args: Args) => Promise<unknown>,
  { success, failure }: Messages,
): Action<Args> {
  const [isBusy, setIsBusy] = useState(false);
  // The second click of a double click can come before the button is drawn disabled.
  const isRunning = useRef(false);

  async function perform(args: Args): Promise<void> {
    isRunning.current = true;
    setIsBusy(true);
    try {
      await action(...args);
      if (success) toastSuccess(success);
    } catch (error) {
      reportFailure(error, failure);
    } finally {
      isRunning.current = false;
      setIsBusy(false);
    }
  }

  return {
    run: (...args) => {
      if (!isRunning.current) void perform(args);
    },
    isBusy,
  };
}
