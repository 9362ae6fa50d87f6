import { LIMITS } from '@common/limits';
import type { SiteConfig } from '@common/schemas/site';
import { config } from '@api/config/config';
import { UserModel } from '@api/db/models/user';
import { cachedForAll } from '@api/stream/cache';
import { streamPosition } from '@api/stream/stream';
import { HttpError } from '@api/system/http-errors';

async function findFounder(): Promise<string | null> {
  const { founderHandle, privateForum } = config();
  // Guests can read this, and a private forum tells them no member's name.
  if (founderHandle !== null || privateForum) return founderHandle;
  const admins = await cachedForAll('members', 'founder', null, () =>
    UserModel.find({ isDeleted: false, isAdmin: true }, 'username')
      .sort({ _id: 1 })
      .limit(1)
      .lean(),
  );
  return admins[0]?.username ?? null;
}

export async function getSiteConfig(): Promise<SiteConfig> {
  const settings = config();
  return {
    name: settings.forumName,
    founderHandle: await findFounder(),
    contactEmail: settings.contactEmail,
    localAccounts: settings.localAccounts,
    oidcLabel: settings.oidc?.label ?? null,
    hasMail: settings.mail !== null,
    isPrivate: settings.privateForum,
    guestPostLimit: settings.guestPostLimit,
    uploadMaxBytes: settings.uploadMaxBytes,
    limits: LIMITS,
  };
}

/** With the database away, every call is refused before it gets here. */
export function checkHealth(): { status: string } {
  if (streamPosition() === null) throw new HttpError(503, 'Live updates are interrupted');
  return { status: 'ok' };
}
