import { join } from 'node:path';
import { SETTING_NAMES } from '@api/config/read-settings';
import { withFileLock } from '@api/system/file-lock';
import { startChild, type Child } from '@api/testing/services/child';
import { buildIfStale, SERVER_BUNDLE } from '../lib/build.js';
import { ROOT } from '../lib/run.js';

/** Settings by their names in the environment. */
export type Env = Record<string, string>;

export interface Place {
  /** The folder to run in, which holds the default data folder. */
  cwd: string;
  env?: Env;
  /** Another build of the server than this checkout's. */
  bundle?: string;
}

let built: Promise<void> | undefined;

/** Runs the built `setpoint` command as a process of its own. */
async function spawnSetpoint(args: string[], place: Place): Promise<Child> {
  await (built ??= withFileLock(join(ROOT, 'dist'), () => buildIfStale(['api'])));
  // A developer's own settings could point the tests at a real database.
  const unset = SETTING_NAMES.filter((name) => name !== 'MONGOD_PATH').map((name) => [name, '']);
  const env = { ...process.env, ...(Object.fromEntries(unset) as Env), ...place.env };
  const script = place.bundle ?? SERVER_BUNDLE;
  return startChild(process.execPath, [script, ...args], { cwd: place.cwd, env });
}

export async function runSetpoint(
  args: string[],
  place: Place,
): Promise<{ exitCode: number | null; output: string }> {
  const child = await spawnSetpoint(args, place);
  return { exitCode: await child.exitCode, output: child.output() };
}

/** Runs `setpoint start` and waits until it says that it is running. */
export async function startSetpoint(place: Place, flags: string[] = []): Promise<Child> {
  const child = await spawnSetpoint(['start', ...flags], place);
  await child.until(() => child.output().includes(' is running at '));
  return child;
}
