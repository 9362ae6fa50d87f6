import { once } from 'node:events';
import { createServer } from 'node:net';
import { beforeEach, expect, it, onTestFinished } from 'vitest';
import { config } from '@api/config/config';
import { OutboxModel } from '@api/db/models/outbox';
import { withForum } from '@api/testing/forum';
import { deliverMail } from './deliver';

const forum = withForum();
beforeEach(() => OutboxModel.deleteMany());

/** Stands in for the kinds of broken mail server that a real one will not play. */
async function useMailServer(onConnection) {
  const server = createServer((socket) => onConnection(socket.on('error', () => undefined))).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  config().mail = {
    smtpUrl: `smtp://127.0.0.1:${server.address().port}`,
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
