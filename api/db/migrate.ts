import { log } from '@api/system/log';
import { withLease } from './lease';
import { MIGRATIONS } from './migrations/list';
import { MODELS } from './models/list';
import { MigrationModel } from './models/migration';

/** The version of the stored format that this program writes. */
export const FORMAT_VERSION = MIGRATIONS.length;

async function storedVersion(): Promise<number> {
  const version = (await MigrationModel.findOne().sort({ _id: -1 }).lean())?._id ?? 0;
  if (version > FORMAT_VERSION) {
    throw new Error(
      `The database has format ${version}, but this Setpoint knows formats up to ${FORMAT_VERSION}. ` +
        'Upgrade Setpoint, or restore a backup made by this version.',
    );
  }
  return version;
}

/** Brings the records up to this program's format, then builds any index that is missing. */
export async function migrate(): Promise<void> {
  if ((await storedVersion()) < FORMAT_VERSION) {
    await withLease('migrations', async () => {
      const done = await storedVersion();
      for (const [index, { name, run }] of MIGRATIONS.entries()) {
        const version = index + 1;
        if (version <= done) continue;
        await run();
        await MigrationModel.create({ _id: version, name, appliedAt: new Date() });
        log.info({ version, name }, 'Migrated the database');
      }
    });
  }
  await Promise.all(
    MODELS.map(async (model) => {
      await model.createCollection();
      await model.createIndexes();
    }),
  );
}
