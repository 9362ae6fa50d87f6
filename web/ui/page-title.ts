import { useEffect } from 'react';
import { create } from 'zustand';

const useTitleStore = create<{ title: string | null }>(() => ({ title: null }));

/** Names the browser's tab for as long as the page is shown. */
export function usePageTitle(title: string | null | undefined): void {
  useEffect(() => {
    useTitleStore.setState({ title: title ?? null });
    return () => useTitleStore.setState({ title: null });
  }, [title]);
}

export function useCurrentPageTitle(): string | null {
  return useTitleStore((state) => state.title);
}
