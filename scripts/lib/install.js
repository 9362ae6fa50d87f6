import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runStep } from './run.js';

/** @typedef {Record<string, {version?: string, dev?: true, devOptional?: true, optional?: true}>} Packages */

/**
 * @param {string} lockFile
 * @returns {Packages}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}

/**
 * Installs a folder's packages, unless npm's record of what is there matches the lock file.
 * @param {{folder?: string, needsDevTools?: boolean}} [options]
 */
export function installIfStale({ folder = ROOT, needsDevTools = true } = {}) {
  const modules = join(folder, 'node_modules');
  // A linked folder belongs to another checkout, and `npm ci` would empty it.
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) return;

  const installed = packagesIn(join(modules, '.package-lock.json'));
  const isStale = Object.entries(packagesIn(join(folder, 'package-lock.json')))
    .filter(([path, { optional }]) => path !== '' && !optional)
    .filter(([, { dev, devOptional }]) => needsDevTools || !(dev ?? devOptional))
    .some(([path, { version }]) => installed[path]?.version !== version);
  if (!isStale) return;

  console.error('Installing packages…');
  // The last three flags undo what `NODE_ENV=production`, `npm install --global` and
  // `npm pack --dry-run` hand down through the environment.
  const flags = '--ignore-scripts --no-audit --no-fund --include=dev --no-global --no-dry-run';
  runStep(`npm ci ${flags}`, [], { cwd: folder, shell: true });
}
