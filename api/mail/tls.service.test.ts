import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, it, onTestFinished } from 'vitest';
import { config } from '@api/config/config';
import { smtpUrl } from '@api/config/formats';
import { OutboxModel } from '@api/db/models/outbox';
import { findService, makeTempDir, removeDir } from '@api/testing/services/child';
import { withForum } from '@api/testing/forum';
import { startMailpit } from '@api/testing/services/mailpit';
import { deliverMail } from './deliver';
import { getMailStatus } from './failures';

withForum();
beforeEach(() => OutboxModel.deleteMany());

const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
const TEXTS = [read('.env.example'), read('docs/mail.md'), smtpUrl.expected];
const DOCUMENTED = [...new Set(TEXTS.join('\n').match(/smtps?:\/\/user:password@[^\s,`]+/g))];
const SENT_PASSWORD = Buffer.from('\0user\0password').toString('base64');

let folder, tlsFlags, trust;
beforeAll(async () => {
  folder = await makeTempDir();
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const request =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=mail -addext subjectAltName=IP:127.0.0.1';
  execFileSync(
    await findService('openssl'),
    [...request.split(' '), '-out', cert, '-keyout', key],
    {
      stdio: 'ignore',
    },
  );
  tlsFlags = [`--smtp-tls-cert=${cert}`, `--smtp-tls-key=${key}`];
  trust = readFileSync(cert, 'utf8');
});
afterAll(() => removeDir(folder));

/** Sends one mail to a Mailpit with these flags, through a proxy that records what the forum sends. */
async function sendTo(address, flags, authority) {
  const mailpit = await startMailpit(undefined, ['--smtp-auth-accept-any', ...flags]);
  let wire = '';
  const tap = createServer((near) => {
    const far = connect(Number(new URL(mailpit.smtpUrl).port), '127.0.0.1');
    near.on('data', (bytes) => (wire += bytes.toString('latin1'))).on('error', () => far.destroy());
    near.pipe(far.on('error', () => near.destroy())).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(tap, 'listening');
  onTestFinished(() => {
    config().mail = null;
    tap.close();
    return mailpit.stop();
  });

  const url = Object.assign(new URL(address), { host: `127.0.0.1:${tap.address().port}` });
  if (authority) url.searchParams.set('tls.ca', authority);
  config().mail = { smtpUrl: url.href, from: 'forum@example.com' };
  await OutboxModel.create({ _id: 'one', to: 'a@example.com', subject: 'Subject', text: 'Text' });
  await deliverMail(new AbortController().signal);
  await expect.poll(getMailStatus).not.toEqual({ waiting: 1, failure: null });
  const { messages } = await (await fetch(`${mailpit.url}/api/v1/messages`)).json();
  return { wire, senders: messages.map(({ Username }) => Username), ...(await getMailStatus()) };
}

const NO_TLS = ['--smtp-auth-allow-insecure'];
const withTls = (address) => [
  ...tlsFlags,
  ...(address.startsWith('smtps') ? ['--smtp-require-tls'] : []),
];

it('documents one form with STARTTLS and one with TLS from the start', () => {
  expect(DOCUMENTED.map((address) => new URL(address).protocol)).toEqual(['smtp:', 'smtps:']);
});

it('still sends with the form that does not require TLS, password in clear', async () => {
  const { wire, senders } = await sendTo('smtp://user:password@mail.example.com:587', NO_TLS);
  expect(senders).toEqual(['user']);
  expect(wire).toMatch(new RegExp(`${SENT_PASSWORD}|${btoa('password')}`));
});

it.each(DOCUMENTED)('%s does not sign in to a server without TLS', async (address) => {
  const { wire, senders, failure } = await sendTo(address, NO_TLS);
  expect(wire).not.toContain('AUTH');
  expect(senders).toEqual([]);
  expect(failure.cause).toMatch(/encrypted connection|SSL/);
});

it.each(DOCUMENTED)('%s does not sign in to a server that it cannot trust', async (address) => {
  const { senders, failure } = await sendTo(address, withTls(address));
  expect(senders).toEqual([]);
  expect(failure.cause).toMatch(/self.signed certificate/);
});

it.each(DOCUMENTED)('%s signs in and sends inside TLS', async (address) => {
  const { wire, senders } = await sendTo(address, withTls(address), trust);
  expect(senders).toEqual(['user']);
  expect(wire).not.toMatch(/AUTH|Subject/);
});
