import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setConfig, type Config } from '@api/config/config';
import { loadSettings, type Settings } from '@api/config/settings';
import { connect, disconnect } from '@api/db/connection';
import { joinEmbeddedDatabase } from '@api/db/embedded/embedded-database';
import { migrate } from '@api/db/migrate';
import { MigrationModel } from '@api/db/models/migration';
import { log } from '@api/log';
import { messageOf } from '@api/system/errors';
import { keptSecret } from '@api/system/kept-secret';
import { whenAskedToStop } from '@api/system/stop-signal';

async function generatedSecret(dataDir: string): Promise<string> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    return await keptSecret(join(dataDir, 'session-secret'));
  } catch (cause) {
    const advice = 'Set DATA_DIR to a folder that this user may write to.';
    throw new Error(`Cannot keep data in ${dataDir} (${messageOf(cause)}). ${advice}`, { cause });
  }
}

/** Completes the settings with a secret and a running database, for as long as `work` lasts. */
export async function withConfig<T>(
  settings: Settings,
  work: (config: Config) => Promise<T>,
): Promise<T> {
  const { logLevel, mongodPath, mongodbUri, ...rest } = settings;
  log.level = logLevel;
  const sessionSecret = rest.sessionSecret ?? (await generatedSecret(rest.dataDir));
  const database = mongodbUri
    ? { uri: mongodbUri, release: undefined }
    : await joinEmbeddedDatabase(rest.dataDir, mongodPath);
  try {
    const config = { ...rest, sessionSecret, mongodbUri: database.uri };
    setConfig(config);
    return await work(config);
  } finally {
    await database.release?.();
  }
}

/** Runs a command's work on the database as it is stored, in whatever format that is. */
export function withStoredDatabase<T>(work: (config: Config) => Promise<T>): Promise<T> {
  const askedToStop = whenAskedToStop();
  return withConfig(loadSettings(), async (config) => {
    await connect(config.mongodbUri);
    // Ctrl-C must pass through here, or the embedded database would be left running.
    const interruption = askedToStop.then(() => Promise.reject(new Error('Interrupted.')));
    return Promise.race([work(config), interruption]).finally(disconnect);
  });
}

/** Runs a command's work on the migrated database, whether or not the forum is running. */
export function withDatabase<T>(work: (config: Config) => Promise<T>): Promise<T> {
  return withStoredDatabase(async (config) => {
    if (!(await MigrationModel.exists({}))) {
      console.error(
        'There was no forum here, so an empty one is made. Check DATA_DIR and MONGODB_URI.',
      );
    }
    await migrate();
    return work(config);
  });
}
