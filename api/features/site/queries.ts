import { deriveAccent } from '@common/accent';
import { LIMITS } from '@common/limits';
import type { SiteConfig } from '@common/schemas/site';
import { forumSettings } from '@api/access/forum-settings';
import type { SignedIn } from '@api/access/viewer';
import { config } from '@api/config/config';
import { UserModel } from '@api/db/models/user';
import { writtenPages } from '@api/features/pages/queries';
import { cachedForAll } from '@api/stream/cache';
import { streamPosition } from '@api/stream/stream';
import { HttpError } from '@api/system/http-errors';
import { findLogo, presentLogo } from './logo';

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

export async function getSiteConfig(viewer: SignedIn | null): Promise<SiteConfig> {
  const settings = config();
  const [{ accentColor }, logo, pages] = await Promise.all([
    forumSettings(viewer),
    findLogo(viewer),
    writtenPages(viewer),
  ]);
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
    logo: logo ? presentLogo(logo) : null,
    accent: accentColor === null ? null : deriveAccent(accentColor),
    pages,
  };
}

/** With the database away, every call is refused before it gets here. */
export function checkHealth(): { status: string } {
  if (streamPosition() === null) throw new HttpError(503, 'Live updates are interrupted');
  return { status: 'ok' };
}
