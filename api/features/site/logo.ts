import type { Logo } from '@common/schemas/site';
import type { SignedIn, Viewer } from '@api/access/viewer';
import { FORUM_SETTINGS, SettingsModel } from '@api/db/models/settings';
import { UploadModel, type UploadRecord } from '@api/db/models/upload';
import { transaction } from '@api/db/transaction';
import { logAdminAction } from '@api/features/audit/log';
import { announceSiteChange } from '@api/features/settings/actions';
import { claimImage } from '@api/features/uploads/claims';
import { uploadIdOf } from '@api/features/uploads/keys';
import { cachedForAll } from '@api/stream/cache';
import { badRequest, notFound } from '@api/system/http-errors';

/** The logo is whichever upload has this holder, so there is no second record to keep in step. */
const HOLDER = { kind: 'logo', id: 1 } as const;
const IS_LOGO = { holders: { $elemMatch: HOLDER } };

export async function findLogo(viewer: SignedIn | null): Promise<UploadRecord | undefined> {
  const [logo] = await cachedForAll('settings', 'logo', viewer, () =>
    UploadModel.find(IS_LOGO).lean(),
  );
  return logo;
}

export async function loadLogo(viewer: SignedIn | null): Promise<UploadRecord> {
  const logo = await findLogo(viewer);
  if (!logo) throw notFound('Logo');
  return logo;
}

/** Each logo has an address of its own, since browsers keep the image. */
export function presentLogo({ _id, width, height }: UploadRecord): Logo {
  return { url: `/api/logo?v=${_id.slice(0, 8)}`, width: width ?? 0, height: height ?? 0 };
}

function changeLogo(admin: Viewer, address: string | null): Promise<void> {
  return transaction(['settings'], async (tx) => {
    const before = await UploadModel.exists(IS_LOGO);
    if (before?._id === uploadIdOf(address ?? '')) return;
    // Two servers that set a first logo at once would otherwise write no record in common.
    await SettingsModel.updateOne(FORUM_SETTINGS, { $inc: { rev: 1 } }, { upsert: true });
    await claimImage(admin, HOLDER, address);
    await logAdminAction(tx, admin, { action: 'settings.edit', subject: 'logo' });
    announceSiteChange(tx);
  });
}

export async function setLogo(admin: Viewer, address: string): Promise<Logo> {
  if (!uploadIdOf(address)) throw badRequest('The logo must be an uploaded image', 'imageUrl');
  await changeLogo(admin, address);
  return presentLogo(await loadLogo(admin));
}

export function removeLogo(admin: Viewer): Promise<void> {
  return changeLogo(admin, null);
}
