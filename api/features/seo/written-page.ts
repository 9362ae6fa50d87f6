import { hasBuiltInText, PAGE_TITLES, type PageName } from '@common/pages';
import type { Sight } from '@api/access/sight';
import { PageModel } from '@api/db/models/page';
import type { PageDescription } from './description';
import { describeSitePage } from './list-pages';
import { markup } from './markup';

/** About, Terms and the like. */
export async function describeWrittenPage(
  sight: Sight,
  name: PageName,
): Promise<PageDescription | null> {
  const title = PAGE_TITLES[name];
  const path = `/${name}`;
  const page = await PageModel.findById(name).lean();
  if (!page) return hasBuiltInText(name) ? describeSitePage(sight, title, path) : null;
  // Content was cleaned when it was written.
  const text = markup`<h1>${title}</h1><div>${{ safe: page.content }}</div>`;
  return { title, summary: page.summary || title, path, text };
}
