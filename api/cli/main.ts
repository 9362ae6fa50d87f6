#!/usr/bin/env node
import { Command } from 'commander';
import { log } from '@api/log';
import { messageOf } from '@api/system/errors';
import packageJson from '../../package.json' with { type: 'json' };
import { checkCommand } from './commands/check';
import { importCommand } from './commands/import';
import { startCommand } from './commands/start';
import { userCommand } from './commands/user';

const program = new Command('setpoint')
  .description(packageJson.description)
  .version(packageJson.version)
  .addHelpText('after', '\nSettings come from the environment, or from .env in this folder.');

for (const command of [startCommand, userCommand, importCommand, checkCommand]) {
  program.addCommand(command);
}

try {
  await program.parseAsync();
} catch (err) {
  log.debug({ err }, 'The command failed');
  console.error(messageOf(err));
  // Not `exitCode`: interrupted work may still be waiting for a database that has gone.
  process.exit(1);
}
