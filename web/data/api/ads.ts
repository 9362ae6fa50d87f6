import type {
  Ad,
  AdChanges,
  AdInput,
  AdPeriod,
  AdPosition,
  AdReport,
  ManagedAd,
} from '@common/schemas/ads';
import { create } from 'zustand';
import { http, withQuery } from '../http';
import { visitorHeaders } from '../visitor';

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

export function recordAdViews(adIds: number[]): Promise<void> {
  const options = { body: { adIds }, headers: visitorHeaders(), keepalive: true };
  return http.post('/api/advertisements/views', options);
}

export function fetchAdReport(id: number, { from, to }: AdPeriod): Promise<AdReport> {
  return http.get(`/api/advertisements/${id}/report`, { query: { from, to } });
}

export function adReportCsvPath(id: number, { from, to }: AdPeriod): string {
  return withQuery(`/api/advertisements/${id}/report.csv`, { from, to });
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
