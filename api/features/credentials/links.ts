import type { QueryFilter } from 'mongoose';
import { HOUR_MS } from '@common/durations';
import type { Link, LinkOwner, LinkQuery } from '@common/schemas/auth';
import { config } from '@api/config/config';
import { nextId } from '@api/db/ids';
import { LinkModel, type LinkPurpose, type LinkRecord } from '@api/db/models/link';
import { OutboxModel } from '@api/db/models/outbox';
import { UserModel } from '@api/db/models/user';
import type { Tx } from '@api/db/transaction';
import { announceList } from '@api/features/audit/lists';
import { badRequest } from '@api/system/http-errors';
import { digestOf, newSecret } from './secrets';

const KINDS = {
  setup: { page: '/setup?token=', hours: 24 },
  reset: { page: '/reset-password?token=', hours: 2 },
  verify: { page: '/verify-email?token=', hours: 72 },
  invitation: { page: '/sign-up?invitation=', hours: 14 * 24 },
} satisfies Record<LinkPurpose, { page: string; hours: number }>;

/** For a mail's text. */
export function lifetimeOf(purpose: LinkPurpose): string {
  const { hours } = KINDS[purpose];
  return hours < 48 ? `${hours} hours` : `${hours / 24} days`;
}

export async function createLink(
  purpose: LinkPurpose,
  owner: Partial<Pick<LinkRecord, 'userId' | 'email' | 'makerId' | 'groupIds'>> = {},
): Promise<Link & { id: number; createdAt: string }> {
  const { page, hours } = KINDS[purpose];
  const secret = newSecret();
  const id = await nextId(LinkModel);
  const expiresAt = new Date(Date.now() + hours * HOUR_MS);
  const { createdAt } = await LinkModel.create({
    _id: id,
    digest: digestOf(secret),
    purpose,
    ...owner,
    expiresAt,
  });
  return {
    id,
    url: config().publicUrl + page + secret,
    expiresAt: expiresAt.toISOString(),
    createdAt: createdAt.toISOString(),
  };
}

/** By its secret or its id. Null if it has expired or was used. */
export function findOpenLink(
  purpose: LinkPurpose,
  by: { secret: string } | { id: number },
): Promise<LinkRecord | null> {
  const which = 'id' in by ? { _id: by.id } : { digest: digestOf(by.secret) };
  return LinkModel.findOne({ ...which, purpose, expiresAt: { $gt: new Date() } }).lean();
}

export async function findLink(purpose: LinkPurpose, secret: string): Promise<LinkRecord> {
  const link = await findOpenLink(purpose, { secret });
  if (!link) throw badRequest('This link has expired or was already used', 'token');
  return link;
}

/** In a transaction: deletes links, and the mails that still wait to carry them. True if any went. */
export async function deleteLinks(tx: Tx, filter: QueryFilter<LinkRecord>): Promise<boolean> {
  const links = await LinkModel.find(filter, 'makerId').lean();
  if (links.length === 0) return false;
  const ids = { $in: links.map(({ _id }) => _id) };
  await LinkModel.deleteMany({ _id: ids });
  const { deletedCount } = await OutboxModel.deleteMany({ linkId: ids });
  if (deletedCount > 0) announceList(tx, 'mail');
  if (links.some(({ makerId }) => makerId)) announceList(tx, 'links');
  return true;
}

/** For a transaction, so that the link still works if what it was used for fails. */
export async function spendLink(tx: Tx, purpose: LinkPurpose, secret: string): Promise<LinkRecord> {
  const link = await findLink(purpose, secret);
  await deleteLinks(tx, { _id: link._id });
  return link;
}

/** Lets a page say that its link is dead before anyone fills in the form. */
export async function describeLink({ purpose, token }: LinkQuery): Promise<LinkOwner> {
  const { userId, email } = await findLink(purpose, token);
  const user = purpose === 'reset' ? await UserModel.findById(userId).lean() : null;
  return { username: user?.username ?? null, email, hasTwoStep: Boolean(user?.totpKey) };
}

/** Voids the links to an account, once its password or address is no longer the one they were for. */
export async function voidLinks(tx: Tx, userId: number, ...purposes: LinkPurpose[]): Promise<void> {
  await deleteLinks(tx, { purpose: { $in: purposes }, userId });
}
