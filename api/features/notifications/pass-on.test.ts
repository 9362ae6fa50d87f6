import { expect, it } from 'vitest';
import { NotificationModel } from '@api/db/models/notification';
import { OutboxModel } from '@api/db/models/outbox';
import { ok } from '@api/testing/client';
import { createPost } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { mailedFields, queueUnreadMail, withMailServer } from '@api/testing/mail-server';

const mailServer = withMailServer();
const forum = withForum({ mail: mailServer.settings });

it.each([
  ['sent', false],
  ['unwritten', true],
  ['queued', true],
])('a review notice whose mail is %s is passed on with one due: %s', async (state, isDue) => {
  const [admin, author] = [await forum.admin(), await forum.member()];
  const { user } = await forum.member(state, { ...mailedFields(state), isModerator: true });
  await ok(admin.put('/api/settings', { newcomerReview: 'all' }));
  const [first, second] = [await createPost(author), await createPost(author)];

  mailServer.isDown = state !== 'sent';
  if (state !== 'unwritten') await queueUnreadMail();
  await expect
    .poll(() => OutboxModel.countDocuments({ userId: user.id }))
    .toBe(state === 'queued' ? 1 : 0);

  await ok(admin.delete(`/api/posts/${first.id}`));
  expect(await NotificationModel.find({ userId: user.id }).lean()).toMatchObject([
    { postId: second.id, isRead: false, mailAt: isDue ? expect.any(Date) : null },
  ]);
});
