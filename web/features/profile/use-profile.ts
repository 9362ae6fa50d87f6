import type { Profile } from '@common/schemas/users';
import { fetchProfile } from '@web/data/api/users';
import { useLiveEvent } from '@web/data/live/use-live-event';
import { useLiveRead, type LiveRead } from '@web/data/live/use-live-read';
import { useCallback } from 'react';

export function useSolutionsChange(memberId: number, listener: () => void): void {
  useLiveEvent('solutions:count', ({ id }) => {
    if (id === memberId) listener();
  });
}

export function useProfile(id: string): LiveRead<Profile> {
  const read = useCallback(() => fetchProfile(id), [id]);
  const profile = useLiveRead(read, { rereadOn: ['author:updated'] });
  useSolutionsChange(Number(id), profile.reload);
  return profile;
}
