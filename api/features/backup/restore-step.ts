import type { mongo } from 'mongoose';
import { database } from './snapshot';

/** While `loading`, the forum's own records are untouched. From `swapping` on, they are gone. */
type RestoreStep = 'loading' | 'swapping';

/** Records the step, in case the restore is killed. Backups skip collections with a dot in the name. */
const steps = (): mongo.Collection<{ _id: number; step: RestoreStep }> =>
  database().collection('restore.step');

export async function readRestoreStep(): Promise<RestoreStep | undefined> {
  return (await steps().findOne())?.step;
}

export async function setRestoreStep(step: RestoreStep): Promise<void> {
  await steps().updateOne({ _id: 1 }, { $set: { step } }, { upsert: true });
}

export async function clearRestoreStep(): Promise<void> {
  await steps().drop();
}

export async function requireNoUnfinishedRestore(): Promise<void> {
  if (!(await readRestoreStep())) return;
  throw new Error(
    'A restore of this forum has not finished. Wait for it, or if it was stopped, run "setpoint restore" again.',
  );
}
