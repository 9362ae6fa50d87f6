import { isReservedName } from '@common/names';
import type { Author } from '@common/schemas/author';
import { useForum } from '@web/data/forum-store';

/** Who wrote in a thread, as far as it is loaded: the latest to reply first, and not the reader. */
export function participantsOf(postId: number, readerId: number): Author[] {
  const { posts, comments } = useForum.getState();
  const replies = Object.values(comments).filter((reply) => reply.postId === postId);
  const writings = [...replies.sort((a, b) => b.id - a.id), posts[postId]];
  const authors = writings.flatMap((writing) => writing?.author ?? []);
  return [...new Map(authors.map((author) => [author.id, author])).values()].filter(
    ({ id, username }) => id !== readerId && !isReservedName(username),
  );
}
