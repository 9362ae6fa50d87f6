import type { Ad, AdChanges, AdInput, AdPosition, ManagedAd } from '@common/schemas/ads';
import { create } from 'zustand';
import { http } from '../http';

/**
 * The running ads of each placement. They are kept between pages, so the layout does not jump on
 * Back.
 */
export const useRunningAds = create<Partial<Record<AdPosition, Ad[]>>>(() => ({}));

export async function loadRunningAds(placement: AdPosition): Promise<void> {
  const ads = await http.get<Ad[]>('/api/advertisements', { query: { placement } });
  useRunningAds.setState({ [placement]: ads });
}

export function recordAdClick(id: number): Promise<void> {
  return http.post(`/api/advertisements/${id}/click`);
}

export function fetchAllAds(): Promise<ManagedAd[]> {
  return http.get('/api/advertisements');
}

export function createAd(body: AdInput): Promise<ManagedAd> {
  return http.post('/api/advertisements', { body });
}

export function updateAd(id: number, body: AdChanges): Promise<ManagedAd> {
  return http.put(`/api/advertisements/${id}`, { body });
}

export function deleteAd(id: number): Promise<void> {
  return http.delete(`/api/advertisements/${id}`);
}
