import { DAY_MS } from '@common/durations';
import { findComments } from '@api/access/comments';
import { countPosts } from '@api/access/posts';
import { loadReadership } from '@api/access/readership';
import { toSignedIn } from '@api/access/viewer';
import { OutboxModel, type DigestContents, type OutboxRecord } from '@api/db/models/outbox';
import { ACTIVE, UserModel } from '@api/db/models/user';
import { transaction } from '@api/db/transaction';

/** By then the next one is due, and the two would arrive together. */
const STALE_AFTER_MS = DAY_MS;

async function isCurrent(
  { userId, to }: OutboxRecord,
  { until, postIds, commentIds }: DigestContents,
): Promise<boolean> {
  if (Date.now() - until.getTime() >= STALE_AFTER_MS) return false;
  const user = await UserModel.findOne({ _id: userId, ...ACTIVE }).lean();
  if (user?.email !== to || user.digest === 'off') return false;
  const sight = (await loadReadership()).sightOf(await toSignedIn(user));
  const shown = { _id: { $in: commentIds }, isHidden: false };
  const replies = await findComments(sight, shown, { fields: '_id' });
  if (replies.length < commentIds.length) return false;
  return (await countPosts(sight, { _id: { $in: postIds } })) === postIds.length;
}

/**
 * Takes back a digest that is stale or unwanted, or that names what its member can no longer read.
 * The job then writes it anew. One that a dying server may have sent is only dropped. True if it
 * was taken back.
 */
export async function withdrawDigestIfOutdated(mail: OutboxRecord): Promise<boolean> {
  const { _id, userId, digest, attempts, failures = 0 } = mail;
  if (!digest) return false;
  const mayHaveGone = attempts > failures + 1;
  if (!mayHaveGone && (await isCurrent(mail, digest))) return false;
  await transaction(['outbox'], async (tx) => {
    await OutboxModel.deleteOne({ _id });
    if (!mayHaveGone)
      await UserModel.updateOne(
        { _id: userId, digestedAt: digest.until },
        { digestedAt: digest.since },
      );
    tx.push('admin', 'admin:changed', { list: 'mail' });
  });
  return true;
}
