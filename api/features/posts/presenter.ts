import type { Post, PostCounts } from '@common/schemas/posts';
import type { PostRecord } from '@api/db/models/post';
import { SectionModel } from '@api/db/models/section';
import { TagModel } from '@api/db/models/tag';
import { presentTag } from '../tags/presenter';
import { loadAuthors } from '../users/authors';

/** A post as lists load it, without its whole text. */
export type PostSummary = Omit<PostRecord, 'content'>;
export const WITHOUT_CONTENT = { content: 0 } as const;

export function presentCounts(post: PostSummary): PostCounts {
  const { _id, countsRev, likesCount, repliesCount, viewsCount, lastReplyPosition } = post;
  return {
    id: _id,
    countsRev,
    likesCount,
    repliesCount,
    viewsCount,
    lastReplyPosition,
    lastActivityAt: post.lastActivityAt.toISOString(),
  };
}

/** Posts as in lists. It takes the same few queries for any number of them. */
export async function presentPreviews(posts: PostSummary[]): Promise<Post[]> {
  if (posts.length === 0) return [];
  const tagIds = posts.flatMap((post) => post.tagIds);
  const authorOf = await loadAuthors(posts.map((post) => post.authorId));
  const sections = await SectionModel.find({
    _id: { $in: posts.map((post) => post.sectionId) },
  }).lean();
  const tags = tagIds.length > 0 ? await TagModel.find({ _id: { $in: tagIds } }).lean() : [];
  const sectionsById = new Map(sections.map((section) => [section._id, section]));
  const tagsById = new Map(tags.map((tag) => [tag._id, presentTag(tag)]));

  return posts.map((post) => {
    // A section can be deleted between the query for its posts and the one above.
    const { name = '', parentId = null } = sectionsById.get(post.sectionId) ?? {};
    return {
      ...presentCounts(post),
      rev: post.rev,
      title: post.title,
      content: post.preview,
      isTruncated: post.isTruncated,
      sectionId: post.sectionId,
      section: { id: post.sectionId, name, parentId },
      authorId: post.authorId,
      author: authorOf(post.authorId),
      imageUrl: post.imageUrl,
      attachments: post.attachments,
      tags: post.tagIds.flatMap((id) => tagsById.get(id) ?? []),
      isPinned: post.isPinned,
      isLocked: post.isLocked,
      isQuestion: post.answerState !== 'none',
      hasAcceptedAnswer: post.answerState === 'solved',
      acceptedCommentId: post.acceptedCommentId,
      credit: post.credit,
      createdAt: post.createdAt.toISOString(),
      editedAt: post.editedAt?.toISOString() ?? null,
    };
  });
}

/** One post, both as its own page and as lists show it. */
export async function presentPost(post: PostRecord): Promise<{ whole: Post; preview: Post }> {
  const [preview] = await presentPreviews([post]);
  if (!preview) throw new Error('A post was not presented');
  return { whole: { ...preview, content: post.content, isTruncated: false }, preview };
}
