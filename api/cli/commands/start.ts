import { Command } from 'commander';
import { loadSettings, type Settings } from '@api/config/settings';
import { startForum } from '@api/forum';
import { whenAskedToStop } from '@api/system/stop-signal';
import { withConfig } from '../with-database';

/** Samples must never reach a real forum's database, bucket or members. */
function forDemo(settings: Settings): Settings {
  const dataDir = `${settings.dataDir}-demo`;
  return { ...settings, dataDir, mongodbUri: undefined, s3: null, mail: null };
}

async function start({ demo }: { demo?: boolean }): Promise<void> {
  const settings = demo ? forDemo(loadSettings()) : loadSettings();
  const askedToStop = whenAskedToStop();

  await withConfig(settings, async (config) => {
    const forum = await startForum(config);
    try {
      console.log([`${config.forumName} is running at ${config.publicUrl}`].join('\n'));
      await askedToStop;
    } finally {
      await forum.stop();
    }
  });
}

export const startCommand = new Command('start')
  .description('serve the forum until Ctrl-C')
  .option('--demo', 'use a data folder of its own, filled with sample threads')
  .action(start);
