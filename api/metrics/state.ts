import { setTimeout as sleep } from 'node:timers/promises';
import { collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { isDatabaseReachable, whileReachable } from '@api/db/connection';
import { readBacklog } from '@api/mail/backlog';
import { streamPosition } from '@api/stream/stream';
import { registry } from '@api/system/instruments';

/** A frozen database takes five seconds to notice, and a scrape must not wait for that. */
const DATABASE_WAIT_MS = 1_000;

let isWatchingProcess = false;

/** Starts measuring memory, processor time and the event loop. There is no way to stop it. */
export function watchProcess(): void {
  if (!isWatchingProcess) collectDefaultMetrics({ register: registry });
  isWatchingProcess = true;
}

/** All metrics in Prometheus's text format, including those that are only read on request. */
export async function readMetrics(): Promise<string> {
  const state = new Registry();
  const report = (name: string, help: string, value: number): void =>
    new Gauge({ name, help, registers: [state] }).set(value);

  const backlog = await Promise.race([
    whileReachable(readBacklog).catch(() => null),
    sleep(DATABASE_WAIT_MS, null, { ref: false }),
  ]);
  // Left out when unknown, since a zero would end an alert about mail.
  if (backlog) {
    const age = backlog.oldestAt ? (Date.now() - backlog.oldestAt.getTime()) / 1000 : 0;
    report('setpoint_mail_queued', 'Mails that wait for the mail server.', backlog.count);
    report('setpoint_mail_oldest_age_seconds', 'How long the oldest mail has waited.', age);
  }
  report('setpoint_database_up', '1 while the database has a primary.', +isDatabaseReachable());
  report('setpoint_stream_up', '1 while the change stream is open.', +(streamPosition() !== null));
  return Registry.merge([registry, state]).metrics();
}
