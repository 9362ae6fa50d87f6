import { config } from '@api/config/config';
import { OutboxModel } from '@api/db/models/outbox';
import { UserModel, type UserRecord } from '@api/db/models/user';
import { transaction } from '@api/db/transaction';
import { queueMail, type Mail } from '@api/mail/outbox';
import { inSlices } from '@api/system/slices';
import { loadActivity, RECORDS_PER_READ, type ActiveThread } from './activity';
import { composeDigest } from './compose';
import { newsFor } from './news';
import { coveredSince, dueAt } from './schedule';
import { loadSubscribers } from './subscribers';

const MEMBERS_PER_BATCH = 50;
/** The rest wait for the next run, a minute later. */
const MEMBERS_PER_RUN = 10_000;

type Due = Pick<UserRecord, '_id' | 'digestedAt'>;

/** Those who have waited longest come first. Nobody gets a second digest while one is unsent. */
async function findDue(until: Date): Promise<Due[]> {
  const unsent = { 'digest.until': { $lte: until } };
  const waitingIds = await OutboxModel.distinct('userId', unsent);
  return UserModel.find({ ...dueAt(until), _id: { $nin: waitingIds } }, 'digestedAt')
    .sort({ digestedAt: 1 })
    .limit(MEMBERS_PER_RUN)
    .batchSize(RECORDS_PER_READ)
    .lean();
}

async function composeAll(
  users: UserRecord[],
  threads: ActiveThread[],
  until: Date,
): Promise<Mail[]> {
  const reachable = users.filter(({ isBanned, isEmailVerified }) => isEmailVerified && !isBanned);
  const mails: Mail[] = [];
  await inSlices(await loadSubscribers(reachable, threads, until), (subscriber) => {
    const mail = composeDigest(subscriber.user, newsFor(subscriber, threads), until);
    if (mail) mails.push(mail);
  });
  return mails;
}

/**
 * One transaction moves the members' marks and queues their mail, so a crash leaves both or neither.
 * A member whom another server has served meanwhile is no longer due, and is left out.
 */
async function mailBatch(batch: Due[], threads: ActiveThread[], until: Date): Promise<void> {
  const stillDue = (members: Due[]): object => ({
    _id: { $in: members.map(({ _id }) => _id) },
    ...dueAt(until),
  });
  const users = await UserModel.find(stillDue(batch)).lean();
  if (users.length === 0) return;
  const mails = await composeAll(users, threads, until);

  await transaction([], async (tx) => {
    const ids = await UserModel.distinct('_id', stillDue(users));
    await UserModel.updateMany({ _id: { $in: ids } }, { digestedAt: until });
    const theirs = mails.filter(({ userId = 0 }) => ids.includes(userId));
    if (theirs.length > 0) await queueMail(tx, ...theirs);
  });
}

/** Writes the digests that are due. A member with no news gets none, and waits another period. */
export async function mailDigests(stopping: AbortSignal): Promise<void> {
  if (!config().mail) return;
  const until = new Date();
  const due = await findDue(until);
  if (!due[0]) return;
  const threads = await loadActivity(coveredSince(due[0].digestedAt, until), until);
  for (let at = 0; at < due.length && !stopping.aborted; at += MEMBERS_PER_BATCH)
    await mailBatch(due.slice(at, at + MEMBERS_PER_BATCH), threads, until);
}
