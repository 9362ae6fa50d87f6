import { randomBytes } from 'node:crypto';
import { inject } from 'vitest';
import type { Member } from '@api/testing/client';
import { register, signIn } from '../../harness/server';

export const forum = { url: inject('forumUrl') };

/** `name` with an ending that no other test has. */
export function unique(name: string): string {
  return `${name}${randomBytes(3).toString('hex')}`;
}

export function newMember(name = 'member'): Promise<Member> {
  return register(forum, unique(name));
}

export function admin(): Promise<Member> {
  return signIn(forum, 'site-admin');
}
