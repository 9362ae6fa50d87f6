import type { PageName } from '@common/pages';
import type { SitePage, SitePageInput } from '@common/schemas/pages';
import { hasStatus } from '../api-error';
import { http } from '../http';
import { refreshSite } from '../site';

export type PageText = Pick<SitePage, 'content'> & { editedAt: string | null };

const UNWRITTEN: PageText = { content: '', editedAt: null };

export function fetchPageText(name: PageName): Promise<PageText> {
  return http.get<SitePage>(`/api/pages/${name}`).catch((error: unknown) => {
    if (hasStatus(error, 404)) return UNWRITTEN;
    throw error;
  });
}

export async function writePage(name: PageName, body: SitePageInput): Promise<PageText> {
  const page = await http.put<SitePage>(`/api/pages/${name}`, { body });
  await refreshSite();
  return page;
}

export function removePage(name: PageName): Promise<void> {
  return http.delete(`/api/pages/${name}`).then(refreshSite);
}
