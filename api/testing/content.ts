import type { Comment, CreateCommentInput } from '@common/schemas/comments';
import type { CreatePostInput, Post } from '@common/schemas/posts';
import { ok, type Client } from './client';

/** Ids among the sections of the first start. */
export const SECTION = {
  ignition: 1,
  perspective: 2,
  scripting: 3,
  inTouch: 6,
  admin: 26,
  announcements: 27,
};

export function createPost(author: Client, input: Partial<CreatePostInput> = {}): Promise<Post> {
  const post = {
    title: 'Pump trips on start',
    content: '<p>It ran yesterday.</p>',
    sectionId: SECTION.perspective,
  };
  return ok(author.post<Post>('/api/posts', { ...post, ...input }));
}

export function createReply(
  author: Client,
  post: { id: number },
  input: Partial<CreateCommentInput> = {},
): Promise<Comment> {
  const reply = { content: '<p>Check the overload relay.</p>', ...input };
  return ok(author.post<Comment>(`/api/posts/${post.id}/comments`, reply));
}
