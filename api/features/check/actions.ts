import { transaction } from '@api/db/transaction';
import { finishAllSearchTasks } from '@api/features/search-index/tasks';
import { announceResync } from '@api/features/tallies/resync';
import { adInspection } from './ads';
import { counterInspections } from './counters';
import { duplicateInspection } from './duplicates';
import type { Inspection } from './inspection';
import { referenceInspections } from './references';
import { revisionInspections } from './revisions';
import { tallyInspections } from './tallies';
import { threadInspection } from './threads';

interface CheckOptions {
  repair?: boolean;
  onFault?: (message: string) => void;
  /** Called with the kind of record and the number just checked. */
  onProgress?: (label: string, count: number) => void;
}

const BATCH = 500;

/** The order matters: each relies on the repairs of those before it. */
const INSPECTIONS = [
  ...referenceInspections,
  duplicateInspection,
  threadInspection,
  ...revisionInspections,
  ...tallyInspections,
  adInspection,
  ...counterInspections,
];

async function* batchesOf({ subjects }: Inspection): AsyncGenerator<number[]> {
  const batch: number[] = [];
  for await (const id of subjects()) {
    if (batch.push(id) === BATCH) yield batch.splice(0);
  }
  if (batch.length > 0) yield batch;
}

/**
 * The first look takes several queries, and a member's write between them looks like drift. So
 * each suspect is looked at again in one snapshot, and mended in that same transaction.
 */
function confirm({ inspect }: Inspection, subject: number, repair: boolean): Promise<string[]> {
  return transaction([], async (tx) => {
    const faults = await inspect([subject]);
    if (repair) for (const fault of faults) await fault.repair(tx);
    return faults.map((fault) => fault.message);
  });
}

/** Compares every stored count and reference with the records. Returns the number of faults. */
export async function checkForum({
  repair = false,
  onFault,
  onProgress,
}: CheckOptions = {}): Promise<number> {
  let found = 0;
  for (const inspection of INSPECTIONS) {
    for await (const ids of batchesOf(inspection)) {
      const suspects = new Set((await inspection.inspect(ids)).map((fault) => fault.subject));
      for (const subject of suspects) {
        const messages = await confirm(inspection, subject, repair);
        messages.forEach((message) => onFault?.(message));
        found += messages.length;
      }
      onProgress?.(inspection.label, ids.length);
    }
  }
  if (repair && found > 0) {
    await finishAllSearchTasks();
    await announceResync();
  }
  return found;
}
