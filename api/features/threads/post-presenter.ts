import type { Author } from '@common/schemas/author';
import type { Post, PostCounts } from '@common/schemas/posts';
import type { PostRecord, PostSummary } from '@api/db/models/post';
import { SectionModel, type SectionRecord } from '@api/db/models/section';
import { TagModel, type TagRecord } from '@api/db/models/tag';
import type { UserRecord } from '@api/db/models/user';
import { authorAmong, findAuthors } from '@api/features/members/authors';
import { presentTag } from '@api/features/tags/presenter';

type Authors = Map<number, UserRecord | undefined>;

function lastReplyAuthorOf({ lastReplyAuthorId }: PostSummary, authors: Authors): Author | null {
  return lastReplyAuthorId === null ? null : authorAmong(authors, lastReplyAuthorId);
}

/** The members whom a post names. */
export function authorIdsOf({ authorId, lastReplyAuthorId }: PostSummary): number[] {
  return lastReplyAuthorId === null ? [authorId] : [authorId, lastReplyAuthorId];
}

export async function loadLastReplyAuthors(posts: PostSummary[]): Promise<Authors> {
  const ids = posts.flatMap(({ lastReplyAuthorId }) => lastReplyAuthorId ?? []);
  return byId(ids.length > 0 ? await findAuthors(ids) : []);
}

export function presentCounts(post: PostSummary, authors: Authors): PostCounts {
  const { _id, countsRev, likesCount, repliesCount, viewsCount, lastReplyPosition } = post;
  return {
    id: _id,
    countsRev,
    likesCount,
    repliesCount,
    viewsCount,
    lastReplyPosition,
    lastReplyAuthor: lastReplyAuthorOf(post, authors),
    missingRanges: post.missingRanges,
    lastActivityAt: post.lastActivityAt.toISOString(),
  };
}

/** The records that posts point to, by id. */
interface Related {
  authors: Authors;
  sections: Map<number, SectionRecord | undefined>;
  tags: Map<number, TagRecord | undefined>;
}

/** A post as in lists. */
export function presentPreview(post: PostSummary, { authors, sections, tags }: Related): Post {
  // A section can be deleted between the query for its posts and the one for itself.
  const { name = '', parentId = null } = sections.get(post.sectionId) ?? {};
  return {
    // The fields of `presentCounts` again: a spread here is slow, and this runs for every listed post.
    id: post._id,
    countsRev: post.countsRev,
    likesCount: post.likesCount,
    repliesCount: post.repliesCount,
    viewsCount: post.viewsCount,
    lastReplyPosition: post.lastReplyPosition,
    lastReplyAuthor: lastReplyAuthorOf(post, authors),
    missingRanges: post.missingRanges,
    lastActivityAt: post.lastActivityAt.toISOString(),
    rev: post.rev,
    title: post.title,
    content: post.preview,
    isTruncated: post.isTruncated,
    sectionId: post.sectionId,
    section: { id: post.sectionId, name, parentId },
    authorId: post.authorId,
    author: authorAmong(authors, post.authorId),
    imageUrl: post.imageUrl,
    attachments: post.attachments,
    tags: post.tagIds
      .flatMap((id) => tags.get(id) ?? [])
      .map((tag) => presentTag(tag, post.sectionId)),
    isHeld: post.hold !== null,
    holdReason: post.hold?.reason ?? null,
    isPinned: post.isPinned,
    isLocked: post.isLocked,
    isDuplicate: post.duplicateOfId !== null,
    isQuestion: post.answerState !== 'none',
    hasAcceptedAnswer: post.answerState === 'solved',
    acceptedCommentId: post.acceptedCommentId,
    credit: post.credit,
    createdAt: post.createdAt.toISOString(),
    editedAt: post.editedAt?.toISOString() ?? null,
    isEditedByStaff: post.isEditedByStaff,
  };
}

function byId<T extends { _id: number }>(records: T[]): Map<number, T> {
  return new Map(records.map((record) => [record._id, record]));
}

/** One post, both as its own page and as lists show it. It may run in a transaction. */
export async function presentPost(post: PostRecord): Promise<{ whole: Post; preview: Post }> {
  const { sectionId, tagIds } = post;
  const preview = presentPreview(post, {
    authors: byId(await findAuthors(authorIdsOf(post))),
    sections: byId(await SectionModel.find({ _id: sectionId }).lean()),
    tags: byId(tagIds.length > 0 ? await TagModel.find({ _id: { $in: tagIds } }).lean() : []),
  });
  return { whole: { ...preview, content: post.content, isTruncated: false }, preview };
}
