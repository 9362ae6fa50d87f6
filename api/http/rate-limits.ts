import mongoose from 'mongoose';
import { RateLimiterMongo, RateLimiterRes } from 'rate-limiter-flexible';
import { can } from '@common/abilities';
import { DAY_MS } from '@common/durations';
import type { SignedIn } from '@api/access/viewer';
import { config } from '@api/config/config';
import { AllowanceModel } from '@api/db/models/allowance';
import { tooManyRequests } from '@api/system/http-errors';

interface RateLimit {
  what: string;
  seconds: number;
  /** For all guests at one address together, which may be a whole plant. */
  address?: number;
  newMember: number;
  member: number;
}

export const RATE_LIMITS = {
  signUp: { what: 'sign-ups', seconds: 3600, address: 600, newMember: 600, member: 600 },
  mail: { what: 'requests for mail', seconds: 3600, address: 600, newMember: 10, member: 20 },
  post: { what: 'posts', seconds: 600, newMember: 30, member: 100 },
  reply: { what: 'replies', seconds: 600, newMember: 100, member: 300 },
  edit: { what: 'edits', seconds: 600, newMember: 100, member: 300 },
  like: { what: 'likes', seconds: 60, newMember: 60, member: 180 },
  flag: { what: 'flags', seconds: 600, newMember: 10, member: 60 },
  upload: { what: 'uploads', seconds: 600, newMember: 40, member: 150 },
  typing: { what: 'typing notices', seconds: 60, newMember: 60, member: 120 },
  click: { what: 'clicks', seconds: 60, address: 600, newMember: 30, member: 30 },
  adView: { what: 'reports of views', seconds: 60, address: 1200, newMember: 30, member: 30 },
  search: { what: 'searches', seconds: 60, address: 6000, newMember: 200, member: 400 },
  subscribe: { what: 'subscriptions', seconds: 60, address: 12_000, newMember: 300, member: 600 },
} satisfies Record<string, RateLimit>;

export type RateLimitName = keyof typeof RATE_LIMITS;

const NEW_FOR_MS = DAY_MS;

/** A counter in MongoDB, so every server sees the same one. */
export function createLimiter(name: string, points: number, seconds: number): RateLimiterMongo {
  return new RateLimiterMongo({
    storeClient: mongoose.connection,
    tableName: AllowanceModel.collection.name,
    disableIndexesCreation: true,
    keyPrefix: name,
    points,
    duration: seconds,
  });
}

/** Counts one use of `what`, and refuses with 429 past the limit. */
export async function spend(limiter: RateLimiterMongo, key: string, what: string): Promise<void> {
  await limiter.consume(key).catch((error: unknown) => {
    throw error instanceof RateLimiterRes ? tooManyRequests(what, error.msBeforeNext) : error;
  });
}

function allowanceOf(limit: RateLimit, viewer: SignedIn | null): number {
  if (!viewer) return limit.address ?? limit.newMember;
  return Date.now() - viewer.createdAt.getTime() < NEW_FOR_MS ? limit.newMember : limit.member;
}

/** Counts one use, and refuses with 429 past the limit. Admins have none. */
export async function spendAllowance(
  name: RateLimitName,
  viewer: SignedIn | null,
  address: string,
): Promise<void> {
  if (!config().rateLimits || can(viewer, 'rateLimit.skip')) return;
  const limit: RateLimit = RATE_LIMITS[name];
  const limiter = createLimiter(name, allowanceOf(limit, viewer), limit.seconds);
  await spend(limiter, viewer ? `member:${viewer.id}` : address, limit.what);
}
