import type { WritingRef } from '@common/schemas/revisions';
import { findComments, loadComment } from '@api/access/comments';
import { findPosts, loadPost } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import type { Viewer } from '@api/access/viewer';
import type { CommentSummary } from '@api/db/models/comment';
import type { PostSummary } from '@api/db/models/post';
import type { RevisionRecord } from '@api/db/models/revision';
import type { Place } from '@api/db/models/writing';
import { notFound } from '@api/system/http-errors';

/** A post or reply that the viewer can read, with its thread. */
export interface Located {
  post: PostSummary;
  place: Place;
  writing: PostSummary | CommentSummary;
}

export async function locate(viewer: Viewer, { kind, id }: WritingRef): Promise<Located> {
  const showing = { heldFor: viewer };
  const comment = kind === 'comment' ? await loadComment(viewer.sight, id, showing) : null;
  const post = await loadPost(viewer.sight, comment?.postId ?? id, showing);
  const place = { postId: post._id, commentId: comment?._id ?? null };
  return { post, place, writing: comment ?? post };
}

export type Version = Omit<RevisionRecord, '_id' | 'imageKeys'>;

/** The current version of what the caller has already loaded for its viewer. */
export async function currentVersion(place: Place): Promise<Version> {
  const { postId, commentId } = place;
  const [writing] =
    commentId === null
      ? await findPosts(FULL_SIGHT, { _id: postId }, { fields: '', evenIfHidden: true })
      : await findComments(FULL_SIGHT, { _id: commentId });
  if (!writing) throw notFound(commentId === null ? 'Post' : 'Comment');
  return {
    ...place,
    number: writing.revisionNumber,
    authorId: writing.authorId,
    editorId: writing.revisedById ?? writing.authorId,
    title: 'title' in writing ? writing.title : null,
    content: writing.content,
    imageUrl: writing.imageUrl,
    attachments: writing.attachments,
    isHidden: false,
    isErased: false,
    createdAt: writing.revisedAt ?? writing.editedAt ?? writing.createdAt,
  };
}
