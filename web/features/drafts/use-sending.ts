import { isOutage, Refusal } from '@web/data/api-error';
import { useAction } from '@web/shared/errors/use-action';
import { toastError, toastSuccess } from '@web/ui/toast';
import { useEffect, useRef, useState } from 'react';

/** The reasons for stopping a send, each with the message shown if nothing was sent. */
const STOPS = {
  cancelled: null,
  left: 'The form closed before it had gone. What you wrote is kept as a draft.',
  changed: 'The draft was changed in another tab.',
};

interface SendingOptions<Ready> {
  /** Waits for uploads and checks the form. Null means that there is nothing to send. */
  prepare: (stopped: AbortSignal) => Promise<Ready | null>;
  /** Makes the request, which cannot be taken back. Once stopped, it must start no other. Answers what the toast says. */
  send: (ready: Ready, stopped: AbortSignal) => Promise<string>;
  failure: string;
}

export interface Sending {
  start: () => void;
  /** Cancels the send unless its request has already started. Leaving the form does the same. */
  stop: (why: keyof typeof STOPS) => void;
  isSending: boolean;
  /** The request is on its way. */
  hasGone: boolean;
}

function whenAborted(signal: AbortSignal): Promise<null> {
  return new Promise((resolve) => signal.addEventListener('abort', () => resolve(null)));
}

/**
 * Sends in two steps: `prepare`, which can be cancelled, and `send`, which cannot. A toast gives
 * the outcome.
 */
export function useSending<Ready>(options: SendingOptions<Ready>): Sending {
  const { prepare, send, failure } = options;
  const running = useRef<AbortController>(null);
  const [hasGone, setHasGone] = useState(false);
  useEffect(() => () => running.current?.abort('left'), []);

  async function deliver(ready: Ready, stopped: AbortSignal): Promise<void> {
    setHasGone(true);
    try {
      const success = await send(ready, stopped);
      const wasLate = stopped.reason === 'cancelled';
      toastSuccess(wasLate ? `${success}. It had already gone when you cancelled.` : success);
    } catch (error) {
      if (!stopped.aborted || !isOutage(error)) throw error;
      throw new Refusal('It had already gone, but no answer came. It may have arrived.');
    } finally {
      setHasGone(false);
    }
  }

  async function perform(): Promise<void> {
    running.current = new AbortController();
    const { signal } = running.current;
    const ready = await Promise.race([whenAborted(signal), prepare(signal)]);
    if (signal.aborted) {
      const message = STOPS[signal.reason as keyof typeof STOPS];
      if (message) toastError(message, { title: 'Not sent' });
    } else if (ready !== null) await deliver(ready, signal);
  }
  const { run, isBusy } = useAction(perform, { failure });

  return {
    start: () => run(),
    stop: (why) => running.current?.abort(why),
    isSending: isBusy,
    hasGone,
  };
}
