import type { Author } from '@common/schemas/author';
import type { Comment } from '@common/schemas/comments';
import { isEditedSinceAccepted, type CommentRecord } from '@api/db/models/comment';
import { loadAuthors } from '@api/features/members/authors';

function present(comment: CommentRecord, author: Author): Comment {
  return {
    id: comment._id,
    rev: comment.rev,
    postId: comment.postId,
    position: comment.position,
    parentId: comment.parentId,
    content: comment.content,
    authorId: comment.authorId,
    author,
    imageUrl: comment.imageUrl,
    attachments: comment.attachments,
    isHeld: comment.hold !== null,
    holdReason: comment.hold?.reason ?? null,
    isAccepted: comment.isAccepted,
    isEditedSinceAccepted: isEditedSinceAccepted(comment),
    likesCount: comment.likesCount,
    credit: comment.credit,
    createdAt: comment.createdAt.toISOString(),
    editedAt: comment.editedAt?.toISOString() ?? null,
    isEditedByStaff: comment.isEditedByStaff,
  };
}

export async function presentComments(comments: CommentRecord[]): Promise<Comment[]> {
  const authorOf = await loadAuthors(comments.map(({ authorId }) => authorId));
  return comments.map((comment) => present(comment, authorOf(comment.authorId)));
}

export async function presentComment(comment: CommentRecord): Promise<Comment> {
  const authorOf = await loadAuthors([comment.authorId]);
  return present(comment, authorOf(comment.authorId));
}
