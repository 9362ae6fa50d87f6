import { hasBuiltInText, PAGE_NAMES } from '@common/pages';
import { findPosts } from '@api/access/posts';
import type { Sight } from '@api/access/sight';
import { config } from '@api/config/config';
import { writtenPages } from '@api/features/pages/queries';
import { notFound } from '@api/system/http-errors';
import { absolute } from './description';
import { markup, type Markup } from './markup';

/** A part is a range of ids, so it is read straight from the index, however many come before. */
const IDS_PER_PART = 5_000;
const NAMESPACE = 'http://www.sitemaps.org/schemas/sitemap/0.9';

/** With no `part`: the whole sitemap of a small forum, or the index of a large one's parts. */
export async function writeSitemap(sight: Sight, part?: number): Promise<Markup> {
  const [last] = await findPosts(sight, {}, { fields: '_id', evenIfHidden: true })
    .sort({ _id: -1 })
    .hint({ _id: 1 })
    .limit(1);
  const parts = Math.ceil((last?._id ?? 1) / IDS_PER_PART);
  if (part !== undefined && part > parts) throw notFound('Sitemap');
  if (part !== undefined || parts === 1) return writePart(sight, part ?? 1);

  const addresses = Array.from({ length: parts }, (_, index) => `/sitemap.xml?part=${index + 1}`);
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<sitemapindex xmlns="${NAMESPACE}">
${addresses.map((address) => markup`<sitemap><loc>${absolute(address)}</loc></sitemap>`)}
</sitemapindex>`;
}

async function sitePaths(): Promise<string[]> {
  const written = await writtenPages(null);
  const pages = PAGE_NAMES.filter((name) => hasBuiltInText(name) || written.includes(name));
  return ['/', '/home', ...pages.map((name) => `/${name}`)];
}

async function writePart(sight: Sight, part: number): Promise<Markup> {
  const _id = { $gt: (part - 1) * IDS_PER_PART, $lte: part * IDS_PER_PART };
  // From a cursor, so that other requests are served between its batches.
  const posts = findPosts(
    sight,
    { _id, duplicateOfId: null },
    { fields: 'lastActivityAt editedAt' },
  )
    .hint({ _id: 1 })
    .cursor({ batchSize: 250 });
  const entries: Markup[] = [];
  for await (const { _id, lastActivityAt, editedAt } of posts) {
    const changedAt = editedAt && editedAt > lastActivityAt ? editedAt : lastActivityAt;
    entries.push(
      markup`<url><loc>${absolute(`/posts/${_id}`)}</loc><lastmod>${changedAt.toISOString()}</lastmod></url>`,
    );
  }
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="${NAMESPACE}">
${part === 1 && (await sitePaths()).map((path) => markup`<url><loc>${absolute(path)}</loc></url>`)}
${entries}
</urlset>`;
}

export function writeRobots(): string {
  if (config().privateForum) return 'User-agent: *\nDisallow: /\n';
  // The API stays open, because a crawler that runs the app draws its pages from there.
  const closed = ['/admin', '/profile', '/api/login', '/api/logout', '/*?*search='];
  const rules = closed.map((path) => `Disallow: ${path}\n`).join('');
  return `User-agent: *\n${rules}\nSitemap: ${absolute('/sitemap.xml')}\n`;
}
