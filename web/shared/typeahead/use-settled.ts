import { useEffect, useState } from 'react';
import { afterPause } from './after-pause';

const PAUSE_MS = 250;

/** The text as it stood when typing last paused. */
export function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => afterPause(PAUSE_MS, () => setSettled(text)), [text]);
  return settled;
}
