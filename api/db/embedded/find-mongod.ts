import { join } from 'node:path';
import { messageOf } from '@api/system/errors';
import { cacheDir, findInConda, findOnPath, isProgram } from '@api/system/programs';

const CONDA_PACKAGE = 'mongodb=8.0';
const DOWNLOAD_VERSION = '8.0.17';

async function officialBuild({
  mayDownload,
}: {
  mayDownload: boolean;
}): Promise<string | undefined> {
  const { DryMongoBinary, MongoBinary } = await import('mongodb-memory-server-core');
  const options = { version: DOWNLOAD_VERSION, downloadDir: join(cacheDir(), 'downloads') };
  if (!mayDownload) return DryMongoBinary.locateBinary(options);
  console.error(`Downloading MongoDB ${DOWNLOAD_VERSION}. This happens once.`);
  return MongoBinary.getPath(options);
}

/** The path of a MongoDB server program, which is fetched if this machine has none. */
export async function findMongod(setting = process.env.MONGOD_PATH): Promise<string> {
  if (setting) {
    if (isProgram(setting)) return setting;
    throw new Error(`MONGOD_PATH is ${setting}, which is not a program. Correct it or remove it.`);
  }
  const onPath = findOnPath('mongod');
  if (onPath) return onPath;

  const sources = [
    () => officialBuild({ mayDownload: false }),
    () => findInConda('mongod', CONDA_PACKAGE),
    () => officialBuild({ mayDownload: true }),
  ];
  const failures = new Set<string>();
  for (const source of sources) {
    try {
      const path = await source();
      if (path) return path;
    } catch (error) {
      failures.add(`  ${messageOf(error).trim()}`);
    }
  }
  throw new Error(
    [
      'MongoDB was not found and could not be fetched:',
      ...failures,
      'Install MongoDB Community Server 8.0 and put mongod on PATH or in MONGOD_PATH,',
      'or set MONGODB_URI to a replica set that is already running.',
    ].join('\n'),
  );
}
