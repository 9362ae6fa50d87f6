import { useEffect, useEffectEvent } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';

/** Calls back when a link leads to this anchor. Back and a reload return to where the reader was. */
export function useArrival(anchor: string, onArrive: () => void): void {
  const { key, hash } = useLocation();
  const isReturn = useNavigationType() === NavigationType.Pop;
  const arrive = useEffectEvent(onArrive);
  useEffect(() => {
    if (hash === anchor && !isReturn) arrive();
  }, [anchor, key, hash, isReturn]);
}
