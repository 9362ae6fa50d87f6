import { beforeAll, expect, it } from 'vitest';
import { OutboxModel } from '@api/db/models/outbox';
import { deliverMail } from '@api/mail/deliver';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { mailedFields, queueUnreadMail, withMailServer } from '@api/testing/mail-server';
import { createPrivateThread, membershipPath } from '@api/testing/private-sections';
import { mailUnreadNotifications } from './notifications';

const mailServer = withMailServer();
const forum = withForum({ mail: mailServer.settings });
const running = new AbortController().signal;
let admin;
beforeAll(async () => void (admin = await forum.admin()));

/** The mail server comes back. Returns the titles in all that this member is then sent. */
async function titlesMailedTo({ user }) {
  mailServer.isDown = false;
  const sendAll = async () => {
    await mailUnreadNotifications(running);
    await OutboxModel.updateMany(
      { cause: { $ne: null } },
      { dueAt: new Date(), $unset: { cause: 1 } },
    );
    await deliverMail(running);
    await mailUnreadNotifications(running);
    return OutboxModel.countDocuments();
  };
  await expect.poll(sendAll).toBe(0);
  mailServer.isDown = true;
  const mails = mailServer.received.filter((mail) => mail.includes(`To: ${user.email}`));
  return [
    ...new Set(
      mails
        .join()
        .replaceAll('=\n', '')
        .match(/Public|Private/g),
    ),
  ].sort();
}

it.each([
  ['keeps access', 'stays', ['Private', 'Public']],
  ['loses access before the mail is written', 'early', ['Public']],
  ['loses access while the mail waits', 'late', ['Public']],
])('a member who %s is mailed what they can still read', async (_name, when, titles) => {
  const member = await forum.member(when, mailedFields(when));
  const { group } = await createPrivateThread(admin, member, { title: 'Private' });
  await createPost(admin, { title: 'Public', content: `<p>@${when}</p>` });
  const leave = () => ok(admin.delete(membershipPath(group, member)));

  if (when === 'early') await leave();
  await queueUnreadMail();
  await expect.poll(() => OutboxModel.countDocuments({ cause: { $ne: null } })).toBe(1);
  if (when === 'late') await leave();
  expect(await titlesMailedTo(member)).toEqual(titles);
});

it.each([
  ['muted', (member, post) => member.put(`/api/posts/${post.id}/mute`)],
  ['unsubscribed', (member) => member.put('/api/mail/preferences', { mailTypes: [] })],
  ['moved', (member) => member.put('/api/auth/email', { email: 'new@example.com' })],
])('a mail that waits for the server is not sent to one who has %s', async (name, change) => {
  const member = await forum.member(name, mailedFields(name));
  const post = await createPost(member, { title: 'Public' });
  await createReply(admin, post);
  await queueUnreadMail();
  await expect.poll(() => OutboxModel.countDocuments({ cause: { $ne: null } })).toBe(1);
  await ok(change(member, post));
  expect(await titlesMailedTo(member)).toEqual([]);
});

it('a member who returns has their old notifications, and none of the time between', async () => {
  const member = await forum.member();
  const { group, post } = await createPrivateThread(admin, member);
  await ok(member.put(`/api/posts/${post.id}/watch`));
  await ok(admin.delete(membershipPath(group, member)));
  await createReply(admin, post, { content: `<p>@${member.user.username}</p>` });
  await ok(member.put('/api/notifications/read-all'));

  await ok(admin.put(membershipPath(group, member)));
  expect(await ok(member.get('/api/notifications'))).toMatchObject([
    { postId: post.id, commentId: null, isRead: false },
  ]);
});
