import { directionOf } from '@common/direction';
import type { Sight } from '@api/access/sight';
import { findImageSources } from '@api/content/images';
import { isEditedSinceAccepted, type CommentRecord } from '@api/db/models/comment';
import type { WritingRecord } from '@api/db/models/writing';
import type { PageDescription } from './description';
import { markup, type Markup } from './markup';
import { findThreadPage, type ThreadPage } from './queries';
import { describeThread } from './structured-data';

export async function describePost(sight: Sight, id: number): Promise<PageDescription | null> {
  const thread = await findThreadPage(sight, id);
  if (!thread) return null;
  const { post, original } = thread;
  const images = [post.imageUrl ?? [], findImageSources(post.content)].flat();
  return {
    title: post.title,
    summary: thread.openingOf(null) || post.title,
    path: `/posts/${original?._id ?? id}`,
    imageUrl: images.find((address) => !address.startsWith('data:')),
    structuredData: describeThread(thread),
    text: threadText(thread),
  };
}

function headingOf(reply: CommentRecord): string {
  if (isEditedSinceAccepted(reply)) return 'Solution, edited after it was accepted';
  return reply.isAccepted ? 'Solution' : 'Reply';
}

function threadText({ post, original, replies, tags, authorOf, openingOf }: ThreadPage): Markup {
  // Content was cleaned when it was written.
  const body = (
    { authorId, createdAt, content, credit }: WritingRecord,
    replyId: number | null,
  ): Markup =>
    markup`<p><a dir="auto" href="/users/${authorId}">@${authorOf(authorId).username}</a>, <time>${createdAt.toISOString().slice(0, 10)}</time></p>
<div dir="${directionOf(openingOf(replyId)) ?? 'ltr'}">${{ safe: content }}</div>
${credit && markup`<p>By ${credit.authorName} on <a href="${credit.url}">${credit.site}</a>, ${credit.licence}</p>`}`;

  return markup`<article><h1 dir="${directionOf(post.title) ?? 'ltr'}">${post.title}</h1>
${original && markup`<p>A duplicate of <a dir="auto" href="/posts/${original._id}">${original.title}</a></p>`}
${body(post, null)}
<p>${tags.map((tag) => markup`<a dir="auto" href="/tags/${encodeURIComponent(tag)}">#${tag}</a>`)}</p></article>
${replies.map(
  (reply) => markup`<article><h2>${headingOf(reply)}</h2>${body(reply, reply._id)}</article>`,
)}
<p><a href="/home">All posts</a></p>`;
}
