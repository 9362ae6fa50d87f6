import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import type { Config } from '@api/config/config';
import { loadSettings, type Settings } from '@api/config/settings';
import { prepareFirstAdmin } from '@api/features/auth/first-admin';
import { seedDemo } from '@api/features/demo/seed-demo';
import { closeDatabase, openDatabase, startForum } from '@api/forum';
import { log } from '@api/system/log';
import { whenAskedToStop } from '@api/system/stop-signal';
import { demoDirOf, withConfig } from '../with-database';

/** Samples must never reach a real forum's database, bucket or members. */
function forDemo(settings: Settings): Settings {
  const dataDir = demoDirOf(settings.dataDir);
  return { ...settings, dataDir, mongodbUri: undefined, s3: null, mail: null };
}

/** Runs before the server listens, so that no request finds it half set up. Returns lines to print. */
async function prepare(config: Config, isDemo: boolean): Promise<string[]> {
  await openDatabase(config);
  try {
    const notes = isDemo ? await seedDemo() : [];
    const adminLink = await prepareFirstAdmin();
    if (adminLink) notes.push(`Create the first admin with this one-time link: ${adminLink}`);
    return notes;
  } finally {
    await closeDatabase();
  }
}

/** PowerShell drops the `--` of `npm start -- --demo`, and npm then keeps the flag as its own. */
const npmTookDemo = process.env.npm_config_demo === 'true';

async function start({ demo = npmTookDemo }: { demo?: boolean }): Promise<void> {
  // On a large machine V8 lets garbage grow to three times the live heap before collecting it.
  setFlagsFromString('--heap-growing-percent=60');
  // By default Node would end the process, and with it every other member's request and socket.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A failure was not handled'));
  const settings = demo ? forDemo(loadSettings()) : loadSettings();
  const askedToStop = whenAskedToStop();

  await withConfig(settings, async (config) => {
    const notes = await prepare(config, demo);
    const forum = await startForum(config);
    console.log([`${config.forumName} is running at ${config.publicUrl}`, ...notes].join('\n'));
    await askedToStop;
    await forum.stop();
  });
}

export const startCommand = new Command('start')
  .description('serve the forum until Ctrl-C')
  .option('--demo', 'use a data folder of its own, filled with sample threads')
  .action(start);
