export function replyAnchor(commentId: number): string {
  return `reply-${commentId}`;
}

export function replyIdIn(hash: string): number | null {
  const id = /^#reply-(\d{1,15})$/.exec(hash)?.[1];
  return id ? Number(id) : null;
}

export function postPath(postId: number, commentId?: number | null): string {
  return commentId ? `/posts/${postId}#${replyAnchor(commentId)}` : `/posts/${postId}`;
}
