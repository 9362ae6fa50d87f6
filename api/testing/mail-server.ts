import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll } from 'vitest';
import { DAY_MS } from '@common/durations';
import type { MailConfig } from '@api/config/config';
import { NotificationModel } from '@api/db/models/notification';
import { UserModel, type UserRecord } from '@api/db/models/user';
import { mailDigests } from '@api/features/mail/digest/job';
import { mailUnreadNotifications } from '@api/features/mail/notifications';
import { emailFields } from '@api/features/members/names';

export interface MailServer {
  settings: MailConfig;
  /** While it is down, mail waits in the outbox. */
  isDown: boolean;
  /** Each mail as it came, headers and all. */
  received: string[];
}

function converse(server: MailServer, socket: Socket): void {
  socket.on('error', () => undefined);
  if (server.isDown) return void socket.end('421 Try later\r\n');
  let lines: string[] | null = null;
  socket.write('220 Ready\r\n');
  createInterface({ input: socket })
    .on('error', () => undefined)
    .on('line', (line) => {
      if (lines && line !== '.') return void lines.push(line);
      if (lines) server.received.push(lines.join('\n'));
      lines = line === 'DATA' ? [] : null;
      socket.write(lines ? '354 Go on\r\n' : '250 OK\r\n');
    });
}

/** The least of an SMTP server, for tests that must run without Mailpit. It starts out down. */
export function withMailServer(): MailServer {
  const settings = { smtpUrl: '', from: 'forum@example.com' };
  const server: MailServer = { settings, isDown: true, received: [] };
  const listener = createServer((socket) => converse(server, socket));
  beforeAll(async () => {
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    settings.smtpUrl = `smtp://127.0.0.1:${(listener.address() as AddressInfo).port}`;
  });
  afterAll(() => void listener.close());
  return server;
}

/** What makes a member get their unread notifications by mail. */
export function mailedFields(username: string): Partial<UserRecord> {
  return { ...emailFields(`${username}@example.com`), isEmailVerified: true };
}

/** Puts in the outbox at once what would be mailed after some minutes unread. */
export async function queueUnreadMail(): Promise<void> {
  await NotificationModel.updateMany({ mailAt: { $ne: null } }, { mailAt: new Date() });
  await mailUnreadNotifications(new AbortController().signal);
}

/** Puts in the outbox at once a digest of the past week, for everyone who has chosen one. */
export async function queueDigests(): Promise<void> {
  const digestedAt = new Date(Date.now() - 7 * DAY_MS);
  await UserModel.updateMany({ digest: { $ne: 'off' } }, { digestedAt });
  await mailDigests(new AbortController().signal);
}
