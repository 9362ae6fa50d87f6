import { create } from 'zustand';
import { requestResync } from './events';
import { jittered } from './random';

type Outage = 'database' | 'network';

const RECHECK_MS = 4000;

const useHealthStore = create<{ outage: Outage | null }>(() => ({ outage: null }));
let isChecking = false;

async function findOutage(): Promise<Outage | null> {
  try {
    const response = await fetch('/api/health', { signal: AbortSignal.timeout(10_000) });
    if (response.ok) return null;
    // The server answers in JSON, and a proxy with no server behind it does not.
    return response.headers.get('Content-Type')?.includes('json') ? 'database' : 'network';
  } catch {
    return 'network';
  }
}

async function watchUntilHealthy(): Promise<void> {
  const outage = await findOutage();
  const hasRecovered = !outage && useHealthStore.getState().outage !== null;
  useHealthStore.setState({ outage });
  if (outage) setTimeout(() => void watchUntilHealthy(), jittered(RECHECK_MS));
  else isChecking = false;
  if (hasRecovered) requestResync();
}

/** Finds out whether a failure is an outage, and if so has everything read again after it. */
export function checkHealth(): void {
  if (isChecking) return;
  isChecking = true;
  void watchUntilHealthy();
}

export function useOutage(): Outage | null {
  return useHealthStore((state) => state.outage);
}
