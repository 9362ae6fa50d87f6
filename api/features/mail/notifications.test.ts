import { expect, it } from 'vitest';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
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

const mailsTo = ({ user }) =>
  mailServer.received
    .filter((mail) => mail.includes(`To: ${user.email}`))
    .map((mail) => mail.replaceAll('=\n', ''));

it('mails no new post from a section that was muted while its mail waited', async () => {
  const [member, other] = [await forum.member('bob', mailedFields('bob')), await forum.member()];
  for (const sectionId of [SECTION.scripting, SECTION.inTouch]) {
    await ok(member.put(`/api/sections/${sectionId}/watch`));
    await createPost(other, { sectionId, title: `Section-${sectionId}` });
  }
  await ok(member.put(`/api/sections/${SECTION.ignition}/mute`));

  mailServer.isDown = false;
  await queueUnreadMail();
  await expect.poll(() => mailsTo(member)).toHaveLength(1);
  expect(mailsTo(member)[0]).toContain(`Section-${SECTION.inTouch}`);
  expect(mailsTo(member)[0]).not.toContain(`Section-${SECTION.scripting}`);
});
