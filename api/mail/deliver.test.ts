import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { config } from '@api/config/config';
import { OutboxModel } from '@api/db/models/outbox';
import { log } from '@api/system/log';
import { ok } from '@api/testing/client';
import { withForum } from '@api/testing/forum';
import { watch } from '@api/testing/watcher';
import { deliverMail } from './deliver';

const forum = withForum();
beforeEach(() => OutboxModel.deleteMany());

/** A fake mail server, for the faults that a real one cannot be made to show. */
async function useMailServer(onConnection, credentials = '') {
  const server = createServer((socket) => onConnection(socket.on('error', () => undefined))).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  config().mail = {
    smtpUrl: `smtp://${credentials}127.0.0.1:${server.address().port}`,
    from: 'forum@example.com',
  };
  onTestFinished(() => {
    config().mail = null;
    server.close();
  });
  return server;
}

const refusing = (command, answer) => (socket) =>
  socket
    .on('data', (line) =>
      socket.write(String(line).startsWith(command) ? `${answer}\r\n` : '250 OK\r\n'),
    )
    .write('220 ready\r\n');

it.each([
  ['keeps a mail whose recipient is refused at first', 'RCPT', '550 No such user', 0, 1],
  ['drops a mail whose recipient is refused for good', 'RCPT', '550 No such user', 19, 0],
  ['keeps a mail that is only put off', 'RCPT', '451 Try later', 100, 1],
  ['keeps a mail while the sender is refused', 'MAIL', '550 Sender denied', 100, 1],
])('%s', async (_name, command, answer, attempts, left) => {
  await useMailServer(refusing(command, answer));
  await OutboxModel.create({
    _id: 'one',
    to: 'a@example.com',
    subject: 'Subject',
    text: 'Text',
    attempts,
  });
  await deliverMail(new AbortController().signal);
  await expect.poll(() => OutboxModel.countDocuments()).toBe(left);
  expect(await OutboxModel.countDocuments({ attempts })).toBe(0);
});

describe('what admins are told', () => {
  let admin;
  beforeEach(async () => void (admin = await forum.admin()));

  const status = () => ok(admin.get('/api/admin/mail'));
  const deliver = () => deliverMail(new AbortController().signal);
  const queue = (name) =>
    OutboxModel.create({ _id: name, to: `${name}@example.com`, subject: 'Subject', text: 'Text' });
  const retryNow = () => OutboxModel.updateMany({}, { dueAt: new Date(1) }).then(deliver);

  /** Accepts every mail, except where `answerTo` gives its own answer to a line. */
  const answering = (answerTo) => (socket) => {
    let isInMail = false;
    socket.write('220 ready\r\n');
    createInterface({ input: socket })
      .on('error', () => undefined)
      .on('line', (line) => {
        if (isInMail && line !== '.') return;
        isInMail = line === 'DATA';
        const usual = line.startsWith('EHLO') ? '250-hello\r\n250 AUTH PLAIN' : '250 OK';
        socket.write(`${answerTo(line) || (isInMail ? '354 Go on' : usual)}\r\n`);
      });
  };

  it('is the latest cause, since when and how many wait, live, until mail flows', async () => {
    let refusal = '451 Disk full';
    await useMailServer(answering((line) => line.startsWith('MAIL') && refusal));
    const dashboard = await watch(admin, ['admin']);
    const mailEvents = () =>
      dashboard.received('admin:changed').filter(({ list }) => list === 'mail');
    expect(await status()).toEqual({ waiting: 0, failure: null });

    await queue('first').then(deliver);
    await expect.poll(mailEvents).not.toEqual([]);
    const { failure } = await status();
    expect(failure.cause).toMatch(/refused the sender.*451 Disk full/);

    refusal = '451 Still full';
    await retryNow();
    await queue('second').then(deliver);
    await expect.poll(status).toEqual({
      waiting: 2,
      failure: { cause: expect.stringContaining('Still full'), since: failure.since },
    });

    // The failure notice must clear even though the two waiting mails are not due yet.
    await OutboxModel.updateMany({}, { dueAt: new Date(Date.now() + 600_000) });
    refusal = null;
    const later = await watch(admin, ['admin']);
    await queue('third').then(deliver);
    await later.next('admin:changed', ({ list }) => list === 'mail');
    await expect.poll(status).toEqual({ waiting: 2, failure: null });
  });

  it('is no longer of a refused address once other mail has gone past it', async () => {
    await useMailServer(answering((line) => line.includes('<typo@') && '550 No such user'));
    await queue('typo').then(deliver);
    await expect.poll(async () => (await status()).failure?.cause).toContain('550 No such user');
    await queue('other').then(deliver);
    await expect.poll(status).toEqual({ waiting: 1, failure: null });
    await retryNow();
    expect(await status()).toEqual({ waiting: 1, failure: null });
  });

  it('holds no password or link that the mail server quotes, and neither does the log', async () => {
    const logged = vi.spyOn(log, 'warn');
    onTestFinished(() => logged.mockRestore());
    const quoting = (line) =>
      line.startsWith('AUTH') && `535 Bad: ${line} p@ss-word https://f.example/reset?token=abc123`;
    await useMailServer(answering(quoting), 'forum:p%40ss-word@');
    await queue('one').then(deliver);
    const cause =
      'The mail server refused the sign-in: Invalid login: 535 Bad: AUTH PLAIN [hidden] [hidden] https://f.example/reset?token=[hidden]';
    await expect.poll(async () => (await status()).failure?.cause).toBe(cause);
    expect(logged).toHaveBeenCalledWith(expect.objectContaining({ cause }), expect.any(String));
  });
});

it.each([
  ['smtp://forum:secret@127.0.0.1:1', 1],
  ['smtp://forum:secret@127.0.0.1:1?requireTLS=false', 1],
  ['smtp://forum:secret@127.0.0.1:1?requiretls=true', 1],
  ['smtp://forum:secret@127.0.0.1:1?requireTLS=true', 0],
  ['smtps://forum:secret@127.0.0.1:1', 0],
  ['smtp://127.0.0.1:1', 0],
])('starting with %s warns of a clear password %i times', async (smtpUrl, times) => {
  const logged = vi.spyOn(log, 'warn');
  onTestFinished(() => logged.mockRestore());
  await forum.restart({ mail: { smtpUrl, from: 'forum@example.com' } });
  const warnings = () => logged.mock.calls.flat().filter((text) => /in clear/.test(text));
  expect(warnings()).toHaveLength(times);
  await deliverMail(new AbortController().signal);
  config().mail = null;
  expect(warnings()).toHaveLength(times);
  expect(warnings().join()).not.toContain('secret');
});

it('lets requests and a shutdown through while the mail server hangs, and keeps the mail', async () => {
  const server = await useMailServer((socket) => socket.resume());
  const connecting = once(server, 'connection');
  const admin = await forum.admin();
  expect((await admin.post('/api/invitations', { email: 'a@example.com' })).status).toBe(201);
  const [socket] = await connecting;
  expect((await admin.post('/api/invitations', { email: 'b@example.com' })).status).toBe(201);

  await Promise.all([forum.restart({ mail: null }), once(socket, 'close')]);
  expect(await OutboxModel.countDocuments()).toBe(2);
}, 20_000);
