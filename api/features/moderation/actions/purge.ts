import { reservePost } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import { TALLIES_KEY, threadKey } from '@api/db/keys';
import { PurgeModel } from '@api/db/models/admin-action';
import { FlagModel } from '@api/db/models/flag';
import { announce, transaction, type Tx } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { dropStaffNotifications, findStaffIds } from '@api/features/members/staff-notifications';
import { log } from '@api/system/log';
import { findSteps } from './purge-steps';

// A purge stores no progress: it removes whatever the member still has. So any server
// can take it up after a crash, and short transactions let members write in between.

export const PURGE_JOB = 'purge';

const STEPS_PER_BATCH = 10;
/** MongoDB ends a transaction after 5 s, so on a slow server a batch must stop early to commit. */
const BATCH_MS = 2_000;
const BATCHES_BEFORE_ANSWER = 10;

async function finish(tx: Tx, userId: number): Promise<void> {
  await FlagModel.deleteMany({ reporterId: userId });
  await dropStaffNotifications(tx, await findStaffIds(), userId);
  await PurgeModel.deleteOne({ _id: userId });
  announceList(tx, 'flags');
  announceList(tx, 'members');
}

/** Says whether there may be more to do. */
async function purgeBatch(userId: number): Promise<boolean> {
  const steps = await findSteps(userId, STEPS_PER_BATCH);
  return transaction([TALLIES_KEY, ...steps.map(({ postId }) => threadKey(postId))], async (tx) => {
    const { matchedCount } = await PurgeModel.updateOne({ _id: userId }, { $inc: { batches: 1 } });
    if (matchedCount === 0) return false;
    const deadline = Date.now() + BATCH_MS;
    for (const { postId, run } of steps) {
      await run(tx, await reservePost(FULL_SIGHT, postId, { evenIfHidden: true }));
      if (Date.now() > deadline) break;
    }
    if (steps.length === 0) await finish(tx, userId);
    return steps.length > 0;
  });
}

/** Does a small purge whole, and leaves the rest of a large one to the job. */
export async function beginPurge(userId: number): Promise<void> {
  try {
    for (let batch = 0; batch < BATCHES_BEFORE_ANSWER; batch++) {
      if (!(await purgeBatch(userId))) return;
    }
  } catch (err) {
    // The ban stands and the order is stored, so this is no reason to tell the admin that it failed.
    log.warn({ err, userId }, 'A purge was interrupted, and goes on in the background');
  }
  await announce((tx) => tx.touch(`job:${PURGE_JOB}`));
}

/** Takes the purges in turns, so that a large one holds up no other. */
export async function continuePurges(stopping: AbortSignal): Promise<void> {
  while (!stopping.aborted) {
    const userIds = await PurgeModel.distinct('_id');
    if (userIds.length === 0) return;
    for (const userId of userIds) await purgeBatch(userId);
  }
}
