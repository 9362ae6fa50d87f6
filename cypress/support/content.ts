import type { Comment, CreateCommentInput } from '../../common/schemas/comments';
import type { CreatePostInput, Post } from '../../common/schemas/posts';
import type { Actor } from './api';
import { unique } from './unique';

/** Ignition › Perspective & Vision, among the sections of the first start. */
const DEFAULT_SECTION_ID = 2;

export const contentCommands = {
  createPost(author: Actor, input: Partial<CreatePostInput> = {}) {
    return cy.api<Post>(author, 'POST', '/api/posts', {
      title: unique('Pump trips on start '),
      content: '<p>It ran yesterday.</p>',
      sectionId: DEFAULT_SECTION_ID,
      ...input,
    });
  },

  createReply(author: Actor, post: { id: number }, input: Partial<CreateCommentInput> = {}) {
    return cy.api<Comment>(author, 'POST', `/api/posts/${post.id}/comments`, {
      content: '<p>Check the overload relay.</p>',
      ...input,
    });
  },
};
