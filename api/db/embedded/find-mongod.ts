import { messageOf } from '@api/system/errors';
import { findAllOnPath, findInConda, isProgram } from '@api/system/programs';
import { MongodFailure, needsSeries } from './failure';
import { seriesOf } from './mongod';
import { findOfficialBuild } from './official-build';
import { isOlder } from './series';

/** The MongoDB release series that Setpoint downloads. */
const OWN_SERIES = '8.0';

interface Wanted {
  /** `MONGOD_PATH`. If it is set, no other program is tried. */
  setting: string | undefined;
  dataSeries?: string | undefined;
}

type Source = () => string | undefined | Promise<string | undefined>;

function sourcesFor({ setting, dataSeries = OWN_SERIES }: Wanted): Source[] {
  if (setting) {
    if (isProgram(setting)) return [() => setting];
    throw new Error(`MONGOD_PATH is ${setting}, which is not a program. Correct it or remove it.`);
  }
  const onPath = findAllOnPath('mongod').map((program) => () => program);
  if (isOlder(OWN_SERIES, dataSeries)) return onPath;
  return [
    ...onPath,
    () => findOfficialBuild(false),
    () => findInConda('mongod', `mongodb=${OWN_SERIES}`),
    () => findOfficialBuild(true),
  ];
}

/** Refuses a mongod older than the data, which would write to the files before rejecting them. */
async function requireFit(program: string, { dataSeries }: Wanted): Promise<void> {
  const series = await seriesOf(program);
  if (series && dataSeries && isOlder(series, dataSeries)) {
    throw new Error(`${program} is MongoDB ${series}, and the stored data is from ${dataSeries}.`);
  }
}

function adviceFor({ setting, dataSeries }: Wanted): string {
  if (setting) return 'MONGOD_PATH names this program. Without it, Setpoint looks for another.';
  if (dataSeries) return needsSeries(dataSeries);
  return (
    `Install MongoDB Community Server ${OWN_SERIES} and put mongod on PATH or in MONGOD_PATH, ` +
    'or set MONGODB_URI to a replica set that is already running.'
  );
}

/**
 * Calls `start` with each MongoDB server program that runs here, until one accepts the stored data.
 * One is fetched if this machine has no such program.
 */
export async function useMongod<T>(
  wanted: Wanted,
  start: (program: string) => Promise<T>,
): Promise<T> {
  const tried = new Set<string>();
  const failures = new Set<string>();
  for (const source of sourcesFor(wanted)) {
    let program: string | undefined;
    try {
      program = await source();
      if (!program || tried.has(program)) continue;
      tried.add(program);
      await requireFit(program, wanted);
    } catch (error) {
      failures.add(messageOf(error).trim());
      continue;
    }
    try {
      return await start(program);
    } catch (error) {
      // Any other failure, such as a full disk, would be the same with the next program.
      if (!(error instanceof MongodFailure && error.isWrongVersion)) throw error;
      const { dataSeries } = error;
      if (dataSeries && !wanted.dataSeries) return useMongod({ ...wanted, dataSeries }, start);
      failures.add(error.message);
    }
  }
  const reasons = [...failures].map((failure) => `- ${failure}`);
  throw new Error(
    ['The embedded database could not start.', ...reasons, adviceFor(wanted)].join('\n'),
  );
}

/** The path of a MongoDB server program for new data. */
export function findMongod(): Promise<string> {
  return useMongod({ setting: process.env.MONGOD_PATH }, (program) => Promise.resolve(program));
}
