import { useEffect } from 'react';

/** On a phone, Back is how one leaves a dialog. The draft stays. */
export function useCloseOnBack(close: () => void): void {
  useEffect(() => {
    window.addEventListener('popstate', close);
    return () => window.removeEventListener('popstate', close);
  }, [close]);
}
