import { expect, it } from 'vitest';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';

const forum = withForum();

const inbox = async (member) => {
  const list = await ok(member.get('/api/notifications'));
  expect((await ok(member.get('/api/notifications/count'))).count).toBe(list.length);
  return list.reverse().map(({ message }) => message.replace(/[\u2066-\u2069]/g, ''));
};

it('tells an author what staff did to their writing, and nothing of their own doing', async () => {
  const [author, staff] = [await forum.member(), await forum.admin('keeper')];
  const post = await createPost(author, { title: 'Valve' });
  const [one, two] = [await createReply(author, post), await createReply(author, post)];
  const path = `/api/posts/${post.id}`;
  await ok(author.put(path, { content: 'Mine' }));
  await ok(staff.put(path, { content: 'Theirs' }));
  await ok(staff.put(path, { title: 'Valve', content: 'Theirs', sectionId: SECTION.inTouch }));
  await ok(staff.put(`/api/comments/${one.id}`, { content: 'Theirs' }));
  await ok(staff.delete(`/api/comments/${two.id}`));
  expect(await inbox(author)).toEqual([
    '@keeper edited your post “Valve”',
    '@keeper moved your post “Valve”',
    '@keeper edited your reply in “Valve”',
    '@keeper deleted your reply in “Valve”',
  ]);

  await ok(staff.delete(path));
  expect(await inbox(author)).toEqual(['@keeper deleted your post “Valve”']);
  await ok(staff.post(`${path}/restore`));
  await ok(staff.delete(`${path}?permanent=true`));
  expect(await inbox(author)).toEqual(['@keeper deleted a post of yours']);
});

it('delivers a warning as text, and logs it', async () => {
  const [member, staff] = [await forum.member(), await forum.moderator('warden')];
  const warn = ({ user }, message) => staff.post(`/api/users/${user.id}/warnings`, { message });
  await ok(warn(member, ' No <b>cracks</b>, please. '));
  expect(await inbox(member)).toEqual(['@warden: No <b>cracks</b>, please.']);
  expect((await ok(staff.get('/api/admin/log')))[0]).toMatchObject({
    action: 'member.warn',
    member: { id: member.user.id },
  });

  expect((await warn(member, ' ')).status).toBe(400);
  expect((await warn(member, 'x'.repeat(1_001))).status).toBe(400);
  expect((await warn(await forum.moderator(), 'Hello')).status).toBe(403);
});
