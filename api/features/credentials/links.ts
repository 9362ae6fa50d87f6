import type { Link, LinkOwner, LinkQuery } from '@common/schemas/auth';
import { config } from '@api/config/config';
import { nextId } from '@api/db/ids';
import { LinkModel, type LinkPurpose, type LinkRecord } from '@api/db/models/link';
import { UserModel } from '@api/db/models/user';
import { badRequest } from '@api/system/http-errors';
import { digestOf, newSecret } from './secrets';

const HOUR_MS = 60 * 60 * 1000;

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
  owner: Partial<Pick<LinkRecord, 'userId' | 'email'>> = {},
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

export async function findLink(purpose: LinkPurpose, secret: string): Promise<LinkRecord> {
  const filter = { digest: digestOf(secret), purpose, expiresAt: { $gt: new Date() } };
  const link = await LinkModel.findOne(filter).lean();
  if (!link) throw badRequest('This link has expired or was already used', 'token');
  return link;
}

/** For a transaction, so that the link still works if what it was used for fails. */
export async function spendLink(purpose: LinkPurpose, secret: string): Promise<LinkRecord> {
  const link = await findLink(purpose, secret);
  await LinkModel.deleteOne({ _id: link._id });
  return link;
}

/** Lets a page say that its link is dead before anyone fills in the form. */
export async function describeLink({ purpose, token }: LinkQuery): Promise<LinkOwner> {
  const { userId, email } = await findLink(purpose, token);
  const user = purpose === 'reset' ? await UserModel.findById(userId).lean() : null;
  return { username: user?.username ?? null, email };
}

/** Voids the links to an account, once its password or address is no longer the one they were for. */
export async function voidLinks(userId: number, ...purposes: LinkPurpose[]): Promise<void> {
  await LinkModel.deleteMany({ purpose: { $in: purposes }, userId });
}
