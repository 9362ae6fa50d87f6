import { DAY_MS } from '@common/durations';
import type { HoldReason } from '@common/schemas/content';
import { findComments } from '@api/access/comments';
import { findPosts } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import { CommentModel } from '@api/db/models/comment';
import { PostModel } from '@api/db/models/post';
import { UserModel } from '@api/db/models/user';
import type { WritingRecord } from '@api/db/models/writing';
import type { Screening } from './screening';

const MOST_LINKS = 3;
const MOST_MENTIONED = 3;
const MOST_WRITTEN_MENTIONS = 9;
const BURST_MS = 10 * 60 * 1000;
const MOST_IN_BURST = { post: 2, comment: 10 };
const SHARED_TEXT_MS = DAY_MS;

type Written = Pick<WritingRecord, '_id' | 'fingerprint' | 'hold'>;

interface Judged {
  kind: 'post' | 'comment';
  /** For an edit: the writing as it was. */
  before?: Written;
}

/** Counts in all sections, hidden writing too, and no further than `limit`. */
async function count(kind: Judged['kind'], filter: object, limit: number): Promise<number> {
  const found = await (kind === 'post'
    ? findPosts(FULL_SIGHT, filter, { fields: '_id', evenIfHidden: true }).limit(limit)
    : findComments(FULL_SIGHT, filter, { fields: '_id', limit }));
  return found.length;
}

const since = (ms: number): { $gt: Date } => ({ $gt: new Date(Date.now() - ms) });

async function isRepeat(screening: Screening, { kind, before }: Judged): Promise<boolean> {
  const { authorId, fingerprint, mayRepeat, isUnmistakable } = screening;
  // A text that was the first does not become a repeat of its copies by getting a file or a title.
  if (mayRepeat || fingerprint === before?.fingerprint) return false;
  const filter = {
    fingerprint,
    $or: [{ authorId }, ...(isUnmistakable ? [{ createdAt: since(SHARED_TEXT_MS) }] : [])],
  };
  return (await count(kind, filter, 1)) > 0;
}

async function isBurst({ authorId }: Screening, { kind, before }: Judged): Promise<boolean> {
  if (before) return false;
  const recent = { authorId, isHidden: { $in: [false, true] }, createdAt: since(BURST_MS) };
  return (await count(kind, recent, MOST_IN_BURST[kind])) === MOST_IN_BURST[kind];
}

/**
 * When authors delete what was not held. To ask again in the right section is no repeat, while to
 * post again what staff deleted is one.
 */
export async function allowAgain(kind: Judged['kind'], writing: Written): Promise<void> {
  if (!writing.fingerprint || writing.hold) return;
  const [filter, update] = [{ _id: writing._id }, { $unset: { fingerprint: 1 } }];
  await (kind === 'post'
    ? PostModel.updateOne(filter, update)
    : CommentModel.updateOne(filter, update));
}

/** In the transaction that stores a text: why it must wait for staff, or null. */
export async function judge(
  screening: Screening | null,
  judged: Judged,
): Promise<HoldReason | null> {
  if (!screening) return null;
  const { authorId, outsideLinks, mentionedMembers, writtenMentions } = screening;
  // A write, so that texts sent at once, to any servers, are judged one after another.
  await UserModel.updateOne({ _id: authorId }, { $inc: { lockCount: 1 } });
  if (outsideLinks > MOST_LINKS) return 'links';
  if (mentionedMembers > MOST_MENTIONED || writtenMentions > MOST_WRITTEN_MENTIONS)
    return 'mentions';
  if (await isRepeat(screening, judged)) return 'repeat';
  if (await isBurst(screening, judged)) return 'burst';
  return screening.isAllReviewed ? 'first' : null;
}
