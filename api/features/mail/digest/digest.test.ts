import { beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { config } from '@api/config/config';
import { CommentModel } from '@api/db/models/comment';
import { OutboxModel } from '@api/db/models/outbox';
import { PostModel } from '@api/db/models/post';
import { UserModel } from '@api/db/models/user';
import { deliverMail } from '@api/mail/deliver';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { mailedFields, withMailServer } from '@api/testing/mail-server';
import { createPrivateThread, membershipPath } from '@api/testing/private-sections';
import { mailDigests } from './job';

const DAY_MS = 24 * 60 * 60 * 1000;
const mailServer = withMailServer();
const forum = withForum({ mail: mailServer.settings });
const running = new AbortController().signal;
let admin;
let made = 0;
beforeAll(async () => void (admin = await forum.admin()));
beforeEach(async () => {
  mailServer.isDown = true;
  await UserModel.updateMany({}, { digest: 'off' });
  await OutboxModel.deleteMany();
});

const choose = (member, digest) =>
  member.put('/api/mail/preferences', { mailTypes: ['mention'], digest });
const ask = (title, fields) => createPost(admin, { title, isQuestion: true, ...fields });

async function subscriber(digest = 'daily') {
  const member = await forum.member(undefined, mailedFields(`subscriber${++made}`));
  await ok(choose(member, digest));
  return member;
}

/** Moves all that has happened into the past. */
async function letPass(days) {
  for (const [model, ...fields] of [
    [PostModel, 'createdAt', 'lastActivityAt'],
    [CommentModel, 'createdAt'],
    [UserModel, 'digestedAt', 'caughtUpAt'],
    [OutboxModel, 'digest.since', 'digest.until'],
  ]) {
    const earlier = fields.map((field) => [field, { $subtract: [`$${field}`, days * DAY_MS] }]);
    await model.collection.updateMany({}, [{ $set: Object.fromEntries(earlier) }]);
  }
}

/** Runs the job as two servers would, and gives what then waits for this member. */
async function queuedFor({ user }) {
  await Promise.all([mailDigests(running), mailDigests(running)]);
  return OutboxModel.find({ userId: user.id }).lean();
}

/** The headings and entries of a digest, without its links and footer. */
const outlineOf = ({ text }) =>
  text
    .split('\n-- \n')[0]
    .split('\n')
    .filter((line) => /^[^\s-]/.test(line));

/** The mail server comes back. Gives all that this member has then been sent. */
async function sentTo({ user }) {
  mailServer.isDown = false;
  await vi.waitUntil(async () => {
    await OutboxModel.updateMany(
      { $expr: { $eq: ['$attempts', '$failures'] } },
      { dueAt: new Date() },
    );
    await deliverMail(running);
    if (await OutboxModel.exists({})) return false;
    await mailDigests(running);
    return !(await OutboxModel.exists({}));
  }, 30_000);
  const mails = mailServer.received.filter((mail) => mail.includes(`To: ${user.email}`));
  return mails.map((mail) => mail.replaceAll('=\n', ''));
}

async function waitingFor(member) {
  await letPass(1);
  await queuedFor(member);
  await vi.waitUntil(() => OutboxModel.exists({ userId: member.user.id, failures: 1 }), 30_000);
}

describe('what it tells', () => {
  it('is what is new in watched threads, sections and tags, and a little of the rest', async () => {
    const { tags } = await ask('Before the digest', { tags: ['PID'] });
    const member = await subscriber();
    await ok(member.put(`/api/tags/${tags[0].id}/watch`));
    await ok(member.put(`/api/sections/${SECTION.ignition}/watch`));
    const elsewhere = { sectionId: SECTION.inTouch };

    const own = await createPost(member, { title: 'Own' });
    const replies = [];
    for (const author of [admin, admin, member, admin])
      replies.push(await createReply(author, own));
    await ok(member.put(`/api/posts/${own.id}/read`, { position: 1 }));
    await createPost(admin, { title: 'In a\nsubsection' });
    await createPost(admin, { title: 'Tagged', tags: ['PID'], ...elsewhere });
    await ask('Open', elsewhere);
    await createPost(admin, { title: 'Quiet', ...elsewhere });
    const lively = await createPost(admin, { title: 'Lively', ...elsewhere });
    for (let n = 0; n < 3; n++) await createReply(admin, lively);

    await letPass(1);
    const [mail] = await queuedFor(member);
    expect(outlineOf(mail)).toEqual([
      'Replies in threads you watch',
      '* Own (2 new replies)',
      'New in sections and tags you watch',
      '* Tagged',
      '* In a subsection',
      'Open questions',
      '* Open',
      'Lively threads',
      '* Lively (3 new replies)',
    ]);
    expect(mail.text).toContain(`${forum.url}/posts/${own.id}#reply-${replies[1].id}\n`);
  });

  it('leaves out what is their own, read, muted, deleted or private, and is never empty', async () => {
    const member = await subscriber();
    await ask('Marked read with all the rest', { sectionId: SECTION.inTouch });
    await ok(member.put('/api/posts/unread/read-all'));
    await createPost(member, { isQuestion: true, sectionId: SECTION.inTouch });
    const [read, muted, deleted] = await Promise.all(
      ['Read', 'Muted', 'Deleted'].map((title) => ask(title, { sectionId: SECTION.inTouch })),
    );
    await ok(member.put(`/api/posts/${read.id}/read`, { position: 0 }));
    await ok(admin.delete(`/api/posts/${deleted.id}`));
    await ask('Under a muted section');
    await createPrivateThread(admin, await forum.member(), { isQuestion: true });
    await ok(member.put(`/api/posts/${muted.id}/mute`));
    await ok(member.put(`/api/sections/${SECTION.ignition}/mute`));

    await letPass(1);
    expect(await queuedFor(member)).toEqual([]);
  });

  it('has a watched thread in a muted section', async () => {
    const member = await subscriber();
    await ok(member.put(`/api/sections/${SECTION.ignition}/mute`));
    await createReply(admin, await createPost(member, { title: 'Own' }));

    await letPass(1);
    const [mail] = await queuedFor(member);
    expect(outlineOf(mail)).toEqual(['Replies in threads you watch', '* Own (1 new reply)']);
  });
});

describe('when it comes', () => {
  it('is once a period, however the choice is switched', async () => {
    const member = await subscriber('weekly');
    await ask('First');
    await letPass(6);
    expect(await queuedFor(member)).toEqual([]);
    await letPass(1);
    expect(await queuedFor(member)).toHaveLength(1);
    await sentTo(member);

    await ask('Second');
    for (const digest of ['off', 'daily', 'weekly', 'off', 'daily']) {
      await ok(choose(member, digest));
      expect(await queuedFor(member)).toEqual([]);
    }
    await letPass(1);
    const titles = (await sentTo(member)).map((mail) => mail.match(/^\* \w+/gm));
    expect(titles).toEqual([['* First'], ['* Second']]);
  });

  it('is once after days without a mail server, with all of those days', async () => {
    const member = await subscriber();
    await ask('Monday');
    await waitingFor(member);
    await ask('Tuesday');
    await letPass(7);
    expect(await queuedFor(member)).toHaveLength(1);
    const titles = (await sentTo(member)).map((mail) => mail.match(/^\* \w+/gm));
    expect(titles).toEqual([['* Tuesday', '* Monday']]);
  });

  it('is not again after a server died while sending it', async () => {
    const member = await subscriber();
    await ask('Perhaps sent');
    await waitingFor(member);
    await OutboxModel.updateMany({}, { $inc: { attempts: 1 }, dueAt: new Date() });
    expect(await sentTo(member)).toEqual([]);
  });

  it('is never for an address that is no longer confirmed', async () => {
    const member = await subscriber();
    await ask('News');
    await UserModel.updateOne({ _id: member.user.id }, { isEmailVerified: false });
    await letPass(1);
    expect(await queuedFor(member)).toEqual([]);
  });
});

describe('while it waits in the outbox', () => {
  const hold = { isHidden: true, hold: { reason: 'flags', since: new Date() } };
  it.each([
    ['nothing changes', () => undefined, [['* Private', '* Public']]],
    ['access is lost', (s) => ok(admin.delete(membershipPath(s.group, s.member))), [['* Public']]],
    ['a thread is deleted', (s) => ok(admin.delete(`/api/posts/${s.post.id}`)), [['* Public']]],
    ['a thread is held', (s) => PostModel.updateOne({ _id: s.post.id }, hold), [['* Public']]],
    ['the member is banned', (s) => ok(admin.put(`/api/users/${s.member.user.id}/ban`, {})), []],
    ['the account is deleted', (s) => ok(s.member.delete('/api/users/me')), []],
    ['it is switched off', (s) => ok(choose(s.member, 'off')), []],
  ])('%s', async (_name, change, titles) => {
    const member = await subscriber();
    await ask('Public');
    const fields = { title: 'Private', isQuestion: true };
    const thread = await createPrivateThread(admin, member, fields);
    await waitingFor(member);
    await change({ member, ...thread });
    expect((await sentTo(member)).map((mail) => mail.match(/^\* \w+/gm))).toEqual(titles);
  });
});

describe('choosing it', () => {
  it('is off at first, and stays when a request leaves it out', async () => {
    expect((await forum.member()).user.digest).toBe('off');
    expect(await ok(choose(await subscriber(), undefined))).toMatchObject({ digest: 'daily' });
  });

  it('is refused, with the reason, when it could not be sent', async () => {
    const refusalOf = async (member) => (await choose(member, 'daily')).body.message;
    expect(await refusalOf(await forum.member())).toContain('Confirm your e-mail address');
    config().mail = null;
    const refusal = await refusalOf(await forum.member(undefined, mailedFields('no-mail')));
    config().mail = mailServer.settings;
    expect(refusal).toContain('sends no mail');
  });

  it('has a link that stops it alone, and one that stops all mail', async () => {
    const member = await subscriber();
    await ask('News');
    await letPass(1);
    const [{ text }] = await queuedFor(member);
    const [digestToken, allToken] = text.match(/(?<=token=)\S+/g);
    const follow = (token) => forum.guest().post(`/api/mail/unsubscribe?token=${token}`);
    const choices = () => ok(member.get('/api/auth/user'));

    expect((await follow(digestToken.replace('digest-', ''))).status).toBe(400);
    await ok(follow(digestToken));
    expect(await choices()).toMatchObject({ digest: 'off', mailTypes: ['mention'] });
    await ok(choose(member, 'weekly'));
    await ok(follow(allToken));
    expect(await choices()).toMatchObject({ digest: 'off', mailTypes: [] });
  });
});
