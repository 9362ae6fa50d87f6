import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { config } from '@api/config/config';
import { NotificationModel } from '@api/db/models/notification';
import { OutboxModel } from '@api/db/models/outbox';
import { deliverMail } from '@api/mail/deliver';
import { memberWithPassword, secretIn } from '@api/testing/accounts';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { PASSWORD, withForum } from '@api/testing/forum';
import { queueDigests } from '@api/testing/mail-server';
import { startMailpit } from '@api/testing/services/mailpit';
import { mailUnreadNotifications } from './notifications';

const forum = withForum();
const running = new AbortController().signal;
let mailpit;

beforeAll(async () => {
  mailpit = await startMailpit();
  config().mail = { smtpUrl: mailpit.smtpUrl, from: 'Setpoint <forum@example.com>' };
});
afterAll(() => mailpit.stop());

const ask = async (path) => (await fetch(`${mailpit.url}/api/v1/${path}`)).json();

/** Everything sent to an address, newest first, once nothing is left to send. */
async function inbox(address) {
  await expect.poll(() => OutboxModel.countDocuments(), { timeout: 30_000 }).toBe(0);
  const { messages } = await ask(`search?limit=100&query=${encodeURIComponent(`to:${address}`)}`);
  return Promise.all(
    messages.map(async ({ ID }) => ({
      ...(await ask(`message/${ID}`)),
      headers: await ask(`message/${ID}/headers`),
    })),
  );
}

const forgot = (email) => forum.guest().post('/api/auth/forgot-password', { email });
const verify = (mail) =>
  forum.guest().post('/api/auth/verify-email', { token: secretIn(mail.Text) });

describe('account mail', () => {
  it('confirms a new member’s address', async () => {
    const member = forum.guest();
    await ok(
      member.post('/api/auth/register', {
        username: 'newcomer',
        email: 'new@example.com',
        password: PASSWORD,
      }),
    );
    const [mail] = await inbox('new@example.com');
    expect(mail.From).toEqual({ Name: 'Setpoint', Address: 'forum@example.com' });
    expect(mail.Text).toContain(`${forum.url}/verify-email?token=`);

    expect([(await verify(mail)).status, (await verify(mail)).status]).toEqual([204, 400]);
    expect((await member.get('/api/auth/user')).body.isEmailVerified).toBe(true);
    expect((await member.post('/api/auth/verification')).status).toBe(409);
    expect((await forum.guest().post('/api/auth/verification')).status).toBe(401);
  });

  it('does not let the link for one address confirm the next', async () => {
    const member = await memberWithPassword(forum);
    await ok(member.post('/api/auth/verification'));
    await ok(
      member.put('/api/auth/email', { email: 'next@example.com', currentPassword: PASSWORD }),
    );
    expect((await verify((await inbox(member.user.email))[0])).status).toBe(400);
    expect((await verify((await inbox('next@example.com'))[0])).status).toBe(204);
  });

  it('resets a password, which also confirms the address', async () => {
    const { user } = await memberWithPassword(forum);
    await ok(forgot(user.email.toUpperCase()));
    const [mail] = await inbox(user.email);
    const { body } = await forum.guest().post('/api/auth/reset-password', {
      token: secretIn(mail.Text),
      password: 'another password',
    });
    expect(body).toEqual({ ...user, isEmailVerified: true });
  });

  it('answers every reset request alike, and fills no inbox', async () => {
    const { user } = await memberWithPassword(forum);
    const { user: providers } = await memberWithPassword(forum, { passwordHash: null });
    const addresses = ['nobody@example.com', providers.email, user.email];
    for (const address of addresses) {
      const answers = await Promise.all(Array(6).fill(address).map(forgot));
      expect(answers.map(({ status }) => status).sort()).toEqual([204, 204, 204, 204, 204, 429]);
    }
    expect((await Promise.all(addresses.map(inbox))).map(({ length }) => length)).toEqual([
      0, 0, 5,
    ]);
    expect((await forgot('no address')).status).toBe(400);
  });

  it('carries an invitation', async () => {
    const { url, isMailed } = await ok(
      (await forum.admin()).post('/api/invitations', { email: 'guest@example.com' }),
    );
    expect(isMailed).toBe(true);
    expect((await inbox('guest@example.com'))[0].Text).toContain(url);
  });
});

describe('notification mail', () => {
  async function repliedTo(fields = {}, title = 'Pump trips') {
    const asker = await memberWithPassword(forum, { isEmailVerified: true, ...fields });
    const [post, replier] = [await createPost(asker, { title }), await forum.member()];
    return { asker, post, replier, reply: await createReply(replier, post) };
  }

  /** Lets the waiting time pass, and runs the job as two servers would. */
  async function later({ user }) {
    await NotificationModel.updateMany({ mailAt: { $ne: null } }, { mailAt: new Date(1) });
    await Promise.all([mailUnreadNotifications(running), mailUnreadNotifications(running)]);
    return inbox(user.email);
  }

  it('waits, comes once, shows the title as typed, and unsubscribes with one click', async () => {
    const { asker, post, replier, reply } = await repliedTo({}, 'P&ID for PV<SP alarm №2');
    await mailUnreadNotifications(running);
    expect(await inbox(asker.user.email)).toEqual([]);

    const [mail, ...others] = await later(asker);
    expect(others).toEqual([]);
    expect(mail.Subject).toBe(
      `[Setpoint] @${replier.user.username} replied in “P&ID for PV<SP alarm №2”`,
    );
    expect(mail.Text).toContain(`${forum.url}/posts/${post.id}#reply-${reply.id}`);
    expect(mail.headers['List-Unsubscribe-Post']).toEqual(['List-Unsubscribe=One-Click']);

    await ok(forum.guest().post(/<(.*)>/.exec(mail.headers['List-Unsubscribe'][0])[1]));
    await createReply(replier, post);
    expect(await later(asker)).toHaveLength(1);
  });

  it('gathers several into one, and leaves likes out unless asked', async () => {
    const { asker, post, replier } = await repliedTo();
    await createReply(replier, post);
    await ok(replier.put(`/api/posts/${post.id}/like`));
    expect(await later(asker)).toMatchObject([{ Subject: '[Setpoint] 2 unread notifications' }]);
  });

  it('lets no title add a header', async () => {
    const { asker } = await repliedTo({}, 'Pump\r\nBcc: other@example.com');
    expect(await later(asker)).toMatchObject([{ Bcc: [] }]);
  });

  it('is not sent to an unconfirmed address, or for what was read or deleted', async () => {
    const [unconfirmed, read, deleted] = [
      await repliedTo({ isEmailVerified: false }),
      await repliedTo(),
      await repliedTo(),
    ];
    await ok(read.asker.put('/api/notifications/read-all'));
    await ok(deleted.replier.delete(`/api/comments/${deleted.reply.id}`));
    for (const { asker } of [unconfirmed, read, deleted]) expect(await later(asker)).toEqual([]);
  });
});

describe('a digest', () => {
  it('shows a title as typed, and a mail program’s one click stops it alone', async () => {
    const member = await memberWithPassword(forum, { isEmailVerified: true });
    const { email, mailTypes } = member.user;
    await ok(member.put('/api/mail/preferences', { mailTypes, digest: 'weekly' }));
    const title = 'P&ID for PV<SP №2\r\nBcc: other@example.com';
    const post = await createPost(await forum.member(), { title, isQuestion: true });
    await queueDigests();

    const [mail, ...others] = await inbox(email);
    expect([others, mail.Bcc, mail.HTML]).toEqual([[], [], '']);
    expect(mail.Subject).toContain('[Setpoint] Your weekly digest: “P&ID for PV<SP №2 Bcc:');
    expect(mail.Text).toContain(`${forum.url}/posts/${post.id}`);
    expect(mail.headers['List-Unsubscribe-Post']).toEqual(['List-Unsubscribe=One-Click']);

    const { status } = await fetch(/<(.*)>/.exec(mail.headers['List-Unsubscribe'][0])[1], {
      method: 'POST',
      body: new URLSearchParams({ 'List-Unsubscribe': 'One-Click' }),
    });
    expect(status).toBe(204);
    expect(await ok(member.get('/api/auth/user'))).toMatchObject({ digest: 'off', mailTypes });
  });
});

describe('the outbox', () => {
  it('is emptied by several senders with no mail sent twice', async () => {
    await OutboxModel.insertMany(
      Array.from({ length: 20 }, (_, index) => ({
        _id: `mail-${index}`,
        to: 'many@example.com',
        subject: 'Subject',
        text: 'Text',
      })),
    );
    await Promise.all([deliverMail(running), deliverMail(running), deliverMail(running)]);
    const ids = (await inbox('many@example.com')).map(({ MessageID }) => MessageID);
    expect([ids.length, new Set(ids).size]).toEqual([20, 20]);
  });

  it('holds mail through an outage and a restart, under the same Message-ID, unless revoked', async () => {
    const { user } = await memberWithPassword(forum);
    await mailpit.stop();
    const admin = await forum.admin();
    const { id } = await ok(admin.post('/api/invitations', { email: 'revoked@example.com' }));
    await ok(admin.delete(`/api/invitations/${id}`));
    await ok(forgot(user.email));
    const putBack = () => ({ attempts: { $gt: 0 }, dueAt: { $lt: new Date(Date.now() + 60_000) } });
    await expect.poll(() => OutboxModel.countDocuments(putBack())).toBe(1);
    const { _id } = await OutboxModel.findOne();

    mailpit = await startMailpit(Number(new URL(mailpit.smtpUrl).port));
    await forum.restart();
    expect(await inbox(user.email)).toMatchObject([{ MessageID: `${_id}@127.0.0.1` }]);
    expect(await inbox('revoked@example.com')).toEqual([]);
  });
});
