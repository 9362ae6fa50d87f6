import { expect, it } from 'vitest';
import { withForum } from '@api/testing/forum';
import { unsubscribeToken } from './preferences';

const forum = withForum({ privateForum: true });
const typesOf = async (member) => (await member.get('/api/auth/user')).body.mailTypes;

it('keeps a member’s choice of known types', async () => {
  const member = await forum.member();
  const save = (mailTypes, client = member) => client.put('/api/mail/preferences', { mailTypes });
  expect((await save(['post_like', 'mention', 'mention'])).body.mailTypes).toEqual([
    'post_like',
    'mention',
  ]);
  for (const bad of [undefined, 'mention', ['other'], [null]])
    expect((await save(bad)).status).toBe(400);
  expect((await save([], forum.guest())).status).toBe(401);
});

it('unsubscribes on a mail program’s POST, and not when the link is only opened', async () => {
  const member = await forum.member();
  const token = unsubscribeToken(member.user.id);
  const path = `/api/mail/unsubscribe?token=${token}`;
  expect((await forum.guest().get(path)).headers.get('location')).toBe(
    `/unsubscribe?token=${token}`,
  );
  expect(await typesOf(member)).toContain('comment_reply');

  const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
  expect((await fetch(forum.url + path, { method: 'POST', body })).status).toBe(204);
  expect(await typesOf(member)).toEqual([]);
});

it('refuses an unsubscribe link that was altered', async () => {
  const [member, other] = [await forum.member(), await forum.member()];
  const borrowed = unsubscribeToken(other.user.id).replace(/^\d+/, member.user.id);
  for (const token of [borrowed, 'x', '']) {
    expect((await forum.guest().post(`/api/mail/unsubscribe?token=${token}`)).status).toBe(400);
  }
  expect(await typesOf(member)).toContain('comment_reply');
});
