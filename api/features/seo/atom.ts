import type { Sight } from '@api/access/sight';
import { config } from '@api/config/config';
import type { PostSummary } from '@api/db/models/post';
import { loadAuthors } from '@api/features/members/authors';
import { familyOf, loadSections } from '@api/features/sections/queries';
import { findTag } from '@api/features/tags/queries';
import { notFound } from '@api/system/http-errors';
import { absolute } from './description';
import { markup, type Markup } from './markup';
import { findNewestPosts, findShortTexts } from './queries';

/** A longer post is sent as its preview. */
const ENTRY_LENGTH = 20_000;

/** The newest posts of the forum, of a section with its subsections, or of a tag. */
export async function writeFeed(
  sight: Sight,
  query: { sectionId?: number; tag?: string },
): Promise<Markup> {
  const section = query.sectionId ? await requireSection(sight, query.sectionId) : null;
  const tag = query.tag ? await findTag(sight, query.tag) : null;
  if (query.tag && !tag) throw notFound('Tag');
  const posts = await findNewestPosts(sight, {
    ...(section && { sectionId: { $in: section.ids } }),
    ...(tag && { tagIds: tag._id }),
  });
  const authorOf = await loadAuthors(posts.map(({ authorId }) => authorId));
  const texts = await findShortTexts(
    sight,
    posts.map(({ _id }) => _id),
    ENTRY_LENGTH,
  );

  const search = new URLSearchParams({
    ...(section && { sectionId: String(query.sectionId) }),
    ...(tag && { tag: tag.name }),
  }).toString();
  const self = absolute(search ? `/feed.xml?${search}` : '/feed.xml');
  const title = [section?.name, tag && `#${tag.name}`, config().forumName]
    .filter(Boolean)
    .join(' · ');
  const updated = Math.max(0, ...posts.map((post) => updatedAt(post).getTime()));
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:base="${absolute('/')}">
<id>${self}</id>
<title>${title}</title>
<updated>${new Date(updated).toISOString()}</updated>
<link rel="self" href="${self}"/>
<link href="${absolute('/home')}"/>
${posts.map((post) => writeEntry(post, authorOf(post.authorId).username, texts.get(post._id)))}
</feed>`;
}

function writeEntry(post: PostSummary, author: string, content = post.preview): Markup {
  const { title, credit, createdAt } = post;
  const url = absolute(`/posts/${post._id}`);
  return markup`<entry>
<id>${url}</id>
<title>${title}</title>
<link href="${url}"/>
<author><name>${author}</name></author>
<published>${createdAt.toISOString()}</published>
<updated>${updatedAt(post).toISOString()}</updated>
${credit && markup`<rights>By ${credit.authorName} on ${credit.url ?? credit.site}, ${credit.licence}</rights>`}
<content type="html">${content}</content>
</entry>`;
}

function updatedAt({ editedAt, createdAt }: PostSummary): Date {
  return editedAt ?? createdAt;
}

async function requireSection(sight: Sight, id: number): Promise<{ name: string; ids: number[] }> {
  const family = familyOf(id, await loadSections(sight));
  const section = family.find(({ _id }) => _id === id);
  if (!section) throw notFound('Section');
  return { name: section.name, ids: family.map(({ _id }) => _id) };
}
