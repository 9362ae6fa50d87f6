import { directionOf } from '@common/direction';
import type { Sight } from '@api/access/sight';
import { config } from '@api/config/config';
import type { PostFilter } from '@api/db/models/post';
import { UserModel } from '@api/db/models/user';
import { findTag } from '@api/features/tags/queries';
import type { PageDescription } from './description';
import { markup } from './markup';
import { findNewestPosts } from './queries';

const ABOUT =
  'A forum on SCADA systems and historians, where automation engineers share logic, screenshots and solutions.';

type Heading = Omit<PageDescription, 'text'>;

/** A page's heading over links to its newest posts, from which a crawler finds its way. */
async function withPosts(
  sight: Sight,
  page: Heading,
  filter: Pick<PostFilter, 'tagIds' | 'authorId'> = {},
): Promise<PageDescription> {
  const posts = await findNewestPosts(sight, filter);
  const text = markup`<h1 dir="auto">${page.title ?? config().forumName}</h1><p>${page.summary}</p>
<ul>${posts.map(({ _id, title }) => markup`<li dir="${directionOf(title) ?? 'ltr'}"><a href="/posts/${_id}">${title}</a></li>`)}</ul>`;
  return { ...page, text };
}

export function describeSitePage(
  sight: Sight,
  title: string | null,
  path: string,
): Promise<PageDescription> {
  return withPosts(sight, { title, summary: ABOUT, path });
}

export async function describeTag(sight: Sight, name: string): Promise<PageDescription | null> {
  const tag = await findTag(sight, name);
  if (!tag?.postCount) return null;
  const encoded = encodeURIComponent(tag.name);
  const page = {
    title: `#${tag.name}`,
    summary: `Questions and discussions about ${tag.name}.`,
    path: `/tags/${encoded}`,
    feedPath: `/feed.xml?tag=${encoded}`,
  };
  return withPosts(sight, page, { tagIds: tag._id });
}

export async function describeMember(sight: Sight, id: number): Promise<PageDescription | null> {
  const member = await UserModel.findOne({ _id: id, isDeleted: false }, 'username').lean();
  if (!member) return null;
  const title = `@${member.username}`;
  return withPosts(
    sight,
    { title, summary: `Posts by ${title}.`, path: `/users/${id}` },
    { authorId: id },
  );
}
