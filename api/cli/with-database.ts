import { access, constants, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setConfig, type Config } from '@api/config/config';
import { loadSettings, type Settings } from '@api/config/settings';
import { connect, disconnect } from '@api/db/connection';
import { hasEmbeddedDatabase, joinEmbeddedDatabase } from '@api/db/embedded/embedded-database';
import { migrate } from '@api/db/migrate';
import { MigrationModel } from '@api/db/models/migration';
import { requireNoUnfinishedRestore } from '@api/features/backup/restore-step';
import { messageOf } from '@api/system/errors';
import { keptSecret } from '@api/system/kept-secret';
import { log } from '@api/system/log';
import { whenAskedToStop } from '@api/system/stop-signal';

/** What a command needs: an existing forum, a forum that it may create, or any database at all. */
type Need = 'forum' | 'forum-or-room' | 'anything';

async function inDataDir<T>(dataDir: string, work: () => Promise<T>): Promise<T> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    return await work();
  } catch (cause) {
    const advice = 'Set DATA_DIR to a folder that this user may write to.';
    throw new Error(`Cannot keep data in ${dataDir} (${messageOf(cause)}). ${advice}`, { cause });
  }
}

async function secretOf({ sessionSecret, dataDir }: Settings): Promise<string> {
  return sessionSecret ?? inDataDir(dataDir, () => keptSecret(join(dataDir, 'session-secret')));
}

export const demoDirOf = (dataDir: string): string => `${dataDir}-demo`;

function whereToLook({ dataDir }: Pick<Settings, 'dataDir'>): string {
  const demoDir = demoDirOf(dataDir);
  const advice =
    'Run this in the folder that the forum starts from, or check DATA_DIR and MONGODB_URI.';
  return hasEmbeddedDatabase(demoDir) ? `${advice} The demo’s DATA_DIR is ${demoDir}.` : advice;
}

function noForum(settings: Settings): Error {
  const place = settings.mongodbUri ? 'the database that MONGODB_URI names' : settings.dataDir;
  return new Error(`There is no forum in ${place}. ${whereToLook(settings)}`);
}

async function reachDatabase(
  settings: Settings,
  need: Need,
): Promise<{ uri: string; release?: () => Promise<void> }> {
  const { mongodbUri, mongodPath, dataDir } = settings;
  if (mongodbUri) return { uri: mongodbUri };
  if (need === 'forum' && !hasEmbeddedDatabase(dataDir)) throw noForum(settings);
  await inDataDir(dataDir, () => access(dataDir, constants.W_OK));
  return joinEmbeddedDatabase(dataDir, mongodPath);
}

async function inspect(uri: string, settings: Settings, need: Need): Promise<void> {
  await connect(uri);
  try {
    await requireNoUnfinishedRestore();
    if (need === 'forum' && !(await MigrationModel.exists({}))) throw noForum(settings);
  } finally {
    await disconnect();
  }
}

/** Completes the settings with a secret and a running database, for as long as `work` lasts. */
export async function withConfig<T>(
  settings: Settings,
  work: (config: Config) => Promise<T>,
  need: Need = 'forum-or-room',
): Promise<T> {
  const { logLevel, mongodPath, ...rest } = settings;
  log.level = logLevel;
  const database = await reachDatabase(settings, need);
  try {
    if (need !== 'anything') await inspect(database.uri, settings, need);
    const config = { ...rest, sessionSecret: await secretOf(settings), mongodbUri: database.uri };
    setConfig(config);
    return await work(config);
  } finally {
    await database.release?.();
  }
}

/** Runs a command's work on the database as it is stored, in whatever format that is. */
export function withStoredDatabase<T>(
  work: (config: Config) => Promise<T>,
  need: Need = 'forum',
): Promise<T> {
  const askedToStop = whenAskedToStop();
  async function connected(config: Config): Promise<T> {
    await connect(config.mongodbUri);
    // Ctrl-C becomes an error here, so that the embedded database is stopped on the way out.
    const interruption = askedToStop.then(() => Promise.reject(new Error('Interrupted.')));
    return Promise.race([work(config), interruption]).finally(disconnect);
  }
  return withConfig(loadSettings(), connected, need);
}

/** Runs a command's work on the migrated database, whether or not the forum is running. */
export function withDatabase<T>(
  work: (config: Config) => Promise<T>,
  need: Need = 'forum',
): Promise<T> {
  return withStoredDatabase(async (config) => {
    if (!(await MigrationModel.exists({}))) {
      console.error(`There was no forum here, so an empty one is made. ${whereToLook(config)}`);
    }
    await migrate();
    return work(config);
  }, need);
}
