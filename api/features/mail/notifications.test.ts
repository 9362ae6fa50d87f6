import { expect, it } from 'vitest';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { mailedFields, queueUnreadMail, withMailServer } from '@api/testing/mail-server';

const mailServer = withMailServer();
const forum = withForum({ mail: mailServer.settings });

it('mails nothing but mentions from a thread that was muted while its mail waited', async () => {
  const [member, other] = [await forum.member('ann', mailedFields('ann')), await forum.member()];
  const [muted, heard] = [await createPost(member), await createPost(member)];
  await createReply(other, muted);
  const mention = await createReply(other, muted, { content: '<p>@ann</p>' });
  const reply = await createReply(other, heard);
  await ok(member.put(`/api/posts/${muted.id}/mute`));

  mailServer.isDown = false;
  await queueUnreadMail();
  await expect.poll(() => mailServer.received.length).toBe(1);
  const links = mailServer.received[0].replaceAll('=\n', '').match(/#reply-\d+/g);
  expect(links).toEqual([`#reply-${mention.id}`, `#reply-${reply.id}`]);
});
