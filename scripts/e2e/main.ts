// Runs Cypress against the production build, on a free port, with fresh data and a real mail server.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { joinEmbeddedDatabase } from '@api/db/embedded/embedded-database';
import { freePort } from '@api/system/free-port';
import { whenAskedToStop } from '@api/system/stop-signal';
import { makeTempDir, removeDir } from '@api/testing/services/child';
import { startMailpit } from '@api/testing/services/mailpit';
import { buildIfStale } from '../lib/build.js';
import { installIfStale } from '../lib/install.js';
import { binOf, ROOT, runStep } from '../lib/run.js';
import { controlForum } from './forum-control';

const PROJECT = join(ROOT, 'cypress');
const ADMIN = { ADMIN_USERNAME: 'site-admin', ADMIN_PASSWORD: randomUUID() };
const BROWSER_ENV = {
  CYPRESS_CRASH_REPORTS: '0',
  // With no graphics card, Electron spends a third of a core on imitating one.
  ELECTRON_EXTRA_LAUNCH_ARGS:
    '--disable-gpu --disable-software-rasterizer --force-prefers-reduced-motion',
};

async function runCypress(env: Record<string, string>): Promise<number> {
  const flags = process.argv.slice(2);
  const mode = flags.includes('--open') ? ['open', '--e2e'] : ['run', ...flags];
  const cypress = spawn(process.execPath, [binOf('cypress', PROJECT), ...mode, '-P', PROJECT], {
    stdio: 'inherit',
    env: { ...BROWSER_ENV, ...process.env, ...env },
  });
  await Promise.race([once(cypress, 'exit'), whenAskedToStop().then(() => cypress.kill())]);
  return cypress.exitCode ?? 1;
}

installIfStale({ folder: PROJECT });
if (!process.env.CYPRESS_RUN_BINARY) {
  runStep(process.execPath, [binOf('cypress', PROJECT), 'install']);
}
await buildIfStale();

const folder = await makeTempDir();
const port = String(await freePort());
const mailpit = await startMailpit();
// Held here, so that it stays up while a spec restarts the forum.
const database = await joinEmbeddedDatabase(join(folder, 'data'));
try {
  const forum = await controlForum(folder, {
    ...ADMIN,
    PORT: port,
    RATE_LIMITS: 'off',
    SMTP_URL: mailpit.smtpUrl,
    MAIL_FROM: 'forum@example.com',
    CONTACT_EMAIL: 'support@example.com',
    LOG_LEVEL: 'warn',
  });
  process.exitCode = await runCypress({
    CYPRESS_BASE_URL: `http://127.0.0.1:${port}`,
    CYPRESS_adminUsername: ADMIN.ADMIN_USERNAME,
    CYPRESS_adminPassword: ADMIN.ADMIN_PASSWORD,
    CYPRESS_mailpitUrl: mailpit.url,
    CYPRESS_controlUrl: forum.url,
  });
  if (process.exitCode !== 0) console.error(`The server printed:\n${forum.output().slice(-4000)}`);
  await forum.stop();
} finally {
  await Promise.all([database.release(), mailpit.stop()]);
  await removeDir(folder);
}
