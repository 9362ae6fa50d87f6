import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { mongo } from 'mongoose';
import { freePort } from '@api/system/free-port';
import { keptSecret } from '@api/system/kept-secret';
import { isAlive } from '@api/system/processes';
import { waitUntil } from '@api/system/wait-until';
import { useMongod } from './find-mongod';
import { adminCommand, uriOf, type Instance } from './instance';
import { filesDirOf, keyFileOf, launchMongod, mongodPid } from './mongod';
import { prepareReplicaSet } from './replica-set';
import { readDataSeries, recordDataSeries } from './series';

export async function stopMongod(folder: string, instance: Instance): Promise<void> {
  const pid = await mongodPid(folder);
  if (!isAlive(pid)) return;
  try {
    await adminCommand(uriOf(instance), { shutdown: 1, force: true, timeoutSecs: 0 });
  } catch (error) {
    // mongod closes the connection as it shuts down, so a driver error is expected.
    if (!(error instanceof mongo.MongoError)) throw error;
  }
  const hasStopped = async (): Promise<boolean> => !isAlive(pid) || !(await mongodPid(folder));
  await waitUntil('the database to stop', hasStopped, 30_000);
}

/** The folder served by whatever answers at `instance`; undefined if that is not our mongod. */
async function servedFolder(instance: Instance): Promise<string | undefined> {
  try {
    await prepareReplicaSet(instance);
    const answer = await adminCommand(uriOf(instance), { getCmdLineOpts: 1 });
    return (answer.parsed as { storage: { dbPath: string } }).storage.dbPath;
  } catch (error) {
    if (error instanceof mongo.MongoError) return undefined;
    throw error;
  }
}

/** Whether a mongod already serves this folder, started by another process that may have died. */
async function adopt(folder: string, instance: Instance): Promise<boolean> {
  if (!isAlive(await mongodPid(folder))) return false;
  const served = await servedFolder(instance);
  if (served === filesDirOf(folder)) return true;
  // If the folder was moved, stop its old server. If it was copied, leave the original's alone.
  if (served !== undefined && !existsSync(served)) await stopMongod(folder, instance);
  return false;
}

/** Brings the database in `folder` up, unless it is up. Call it under the folder's lock. */
export async function ensureMongod(folder: string, mongodPath?: string): Promise<Instance> {
  await keptSecret(keyFileOf(folder));
  const password = await keptSecret(join(folder, 'password'));
  const portFile = join(folder, 'port');
  const lastPort = Number(await readFile(portFile, 'utf8').catch(() => ''));
  if (await adopt(folder, { port: lastPort, password })) return { port: lastPort, password };

  const wanted = { setting: mongodPath, dataSeries: await readDataSeries(folder) };
  const instance = await useMongod(wanted, async (program) => {
    const port = await freePort(lastPort);
    await launchMongod(program, folder, port);
    return { port, password };
  });
  await writeFile(portFile, String(instance.port));
  await prepareReplicaSet(instance);
  await recordDataSeries(folder, instance);
  return instance;
}
