import type { Comment } from '@common/schemas/comments';
import type { Post } from '@common/schemas/posts';
import { uploadPicture } from '@api/features/uploads/testing';
import { ok, type Client, type Member } from '../client';
import { createPost, createReply, SECTION } from '../content';
import type { TestForum } from '../forum';
import { mailedFields } from '../mail-server';

export const NOT_STAFF = ['guest', 'member', 'former'] as const;
/** In the order in which they walk. The last may read what is hidden, and so must notice it. */
export const OUTSIDERS = [...NOT_STAFF, 'moderator'] as const;
export const WALKERS = [...OUTSIDERS, 'insider'] as const;
export type WalkerName = (typeof WALKERS)[number];

export interface Walker {
  client: Client;
  role: 'member' | 'moderator' | null;
  /** What they may edit. A guest is given someone else's. */
  post: Post;
  reply: Comment;
}

/** What both forums have. */
export interface Scene {
  cast: Record<Exclude<WalkerName, 'guest'> | 'admin' | 'colleague' | 'newcomer', Member>;
  walkers: Record<WalkerName, Walker>;
  thread: Post;
  filePath: string;
}

/** Public threads, with something in every list that a hidden one could get into. */
export async function setScene(forum: TestForum): Promise<Scene> {
  const join = (name: string, fields = {}): Promise<Member> =>
    forum.member(`the-${name}`, { ...mailedFields(name), isEstablished: true, ...fields });
  const cast = {
    admin: await join('admin', { isAdmin: true }),
    colleague: await join('colleague'),
    member: await join('member'),
    former: await join('former'),
    newcomer: await join('newcomer', { isEstablished: false }),
    moderator: await join('moderator', { isModerator: true }),
    insider: await join('insider', { isModerator: true }),
  };
  const { admin, colleague } = cast;
  await ok(admin.put('/api/settings', { newcomerReview: 'all' }));
  const { objectPath: filePath } = await uploadPicture(colleague);
  // One slip away from the secret word, and found for it only where no thread has that word.
  const title = 'Pump seal of zirconiun';
  const thread = await createPost(colleague, { title, tags: ['pumps'], attachments: [filePath] });

  async function walker(client: Member, role: Walker['role']): Promise<Walker> {
    const post = await createPost(client, { isQuestion: true });
    await ok(colleague.put(`/api/posts/${post.id}/like`));
    await ok(client.put(`/api/sections/${SECTION.ignition}/watch`));
    await ok(client.put(`/api/tags/${String(thread.tags[0]?.id)}/watch`));
    const { mailTypes } = client.user;
    await ok(client.put('/api/mail/preferences', { mailTypes, digest: 'weekly' }));
    return { client, role, post, reply: await createReply(client, thread) };
  }
  const member = await walker(cast.member, 'member');
  const walkers = {
    guest: { ...member, client: forum.guest(), role: null },
    member,
    former: await walker(cast.former, 'member'),
    moderator: await walker(cast.moderator, 'moderator'),
    insider: await walker(cast.insider, 'moderator'),
  };
  await ok(colleague.post(`/api/comments/${member.reply.id}/flag`, { reason: 'Off topic' }));
  await ok(admin.delete(`/api/posts/${(await createPost(colleague)).id}`));
  return { cast, walkers, thread, filePath };
}
