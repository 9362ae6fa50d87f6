// The scripts in this folder run before anything is installed, so they are plain JavaScript.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs a step of set-up. Its output goes to standard error, and its failure ends this process.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runStep(command, args, options) {
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: [0, 2, 2], ...options });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * The script behind an installed command. Running it with Node works on Windows too.
 * @param {string} name
 * @param {string} [folder] where the package is installed
 * @returns {string}
 */
export function binOf(name, folder = ROOT) {
  const home = join(folder, 'node_modules', name === 'tsc' ? 'typescript' : name);
  const { bin } = JSON.parse(readFileSync(join(home, 'package.json'), 'utf8'));
  return join(home, typeof bin === 'string' ? bin : bin[name]);
}
