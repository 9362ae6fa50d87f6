import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { log } from '@api/system/log';
import { isDuplicateKey } from './errors';
import { LeaseModel } from './models/lease';

const LEASE_MS = 15_000;

async function claim(name: string, holder: string): Promise<boolean> {
  try {
    await LeaseModel.updateOne(
      { _id: name, $or: [{ holder }, { expiresAt: { $lt: new Date() } }] },
      { holder, expiresAt: new Date(Date.now() + LEASE_MS) },
      { upsert: true },
    );
    return true;
  } catch (error) {
    if (isDuplicateKey(error)) return false;
    throw error;
  }
}

/** Runs `work` in one process at a time. The lease of a process that dies runs out. */
export async function withLease<T>(name: string, work: () => Promise<T>): Promise<T> {
  const holder = randomUUID();
  while (!(await claim(name, holder))) await sleep(200);
  const renewal = setInterval(() => {
    claim(name, holder).catch((err: unknown) => log.warn({ err, name }, 'A lease was not renewed'));
  }, LEASE_MS / 3);
  try {
    return await work();
  } finally {
    clearInterval(renewal);
    await LeaseModel.deleteOne({ _id: name, holder });
  }
}
