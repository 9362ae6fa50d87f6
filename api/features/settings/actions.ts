import { isDeepStrictEqual } from 'node:util';
import type { ForumSettings, SettingsInput } from '@common/schemas/settings';
import { forumSettings } from '@api/access/forum-settings';
import type { Viewer } from '@api/access/viewer';
import { FORUM_SETTINGS, SettingsModel } from '@api/db/models/settings';
import { transaction, type Tx } from '@api/db/transaction';
import { logAdminAction } from '@api/features/audit/log';
import { applyStaffTwoStep } from './staff-two-step';

/** Open pages then read the public settings again. */
export function announceSiteChange(tx: Tx): void {
  tx.touch('settings');
  tx.push('everyone', 'site:changed', {});
}

export async function changeSettings(viewer: Viewer, input: SettingsInput): Promise<ForumSettings> {
  await transaction(['settings'], async (tx) => {
    const current = await forumSettings(viewer);
    const changes = Object.entries(input).filter(
      ([name, value]) => !isDeepStrictEqual(value, current[name as keyof ForumSettings]),
    );
    if (changes.length === 0) return;
    const $set = Object.fromEntries(changes.map(([name, value]) => [`chosen.${name}`, value]));
    await SettingsModel.updateOne(FORUM_SETTINGS, { $set }, { upsert: true });
    const subject = changes.map(([name]) => name).join(', ');
    await logAdminAction(tx, viewer, { action: 'settings.edit', subject });
    const { staffNeedTwoStep = current.staffNeedTwoStep } = input;
    if (staffNeedTwoStep !== current.staffNeedTwoStep)
      await applyStaffTwoStep(tx, viewer.id, staffNeedTwoStep);
    announceSiteChange(tx);
  });
  return forumSettings(viewer);
}
