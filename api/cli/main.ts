#!/usr/bin/env node
import { Command } from 'commander';
import { log } from '@api/system/log';
import packageJson from '../../package.json' with { type: 'json' };
import { backupCommand } from './commands/backup';
import { checkCommand } from './commands/check';
import { importCommand } from './commands/import';
import { restoreCommand } from './commands/restore';
import { startCommand } from './commands/start';
import { userCommand } from './commands/user';
import { explain } from './explain';

const program = new Command('setpoint')
  .description(packageJson.description)
  .version(packageJson.version)
  .addCommand(startCommand)
  .addCommand(userCommand)
  .addCommand(importCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand)
  .addCommand(checkCommand)
  .addHelpText('after', '\nSettings come from the environment, or from .env in this folder.');

try {
  await program.parseAsync();
} catch (err) {
  log.debug({ err }, 'The command failed');
  console.error(explain(err));
  // Setting `exitCode` is not enough: work that waits for a lost database keeps the process alive.
  process.exit(1);
}
