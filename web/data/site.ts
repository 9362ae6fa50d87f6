import type { SiteConfig } from '@common/schemas/site';
import { create } from 'zustand';
import { http } from './http';

const useSiteStore = create<{ site?: SiteConfig }>(() => ({}));

export async function loadSite(): Promise<void> {
  useSiteStore.setState({ site: await http.get<SiteConfig>('/api/config') });
}

/** After a change, which a page with no socket would not hear of. If this fails, its next poll will do. */
export function refreshSite(): Promise<void> {
  return loadSite().catch(() => undefined);
}

/** The forum's public settings, which are read before any page is drawn. */
export function useSite(): SiteConfig {
  const site = useSiteStore((state) => state.site);
  if (!site) throw new Error('The settings were asked for before they were read');
  return site;
}
