import type { ForumSettings } from '@common/schemas/settings';
import { FORUM_SETTINGS, SettingsModel } from '@api/db/models/settings';
import { cachedForAll } from '@api/stream/cache';

/** Those of a new forum. A migration gives an older forum what keeps it as it was. */
const DEFAULTS: ForumSettings = {
  newcomerReview: 'suspicious',
  flagsToHide: 3,
  staffNeedTwoStep: false,
  accentColor: null,
};

/** It never joins a transaction, so it may be asked inside one. */
export function forumSettings(reader: { wroteAt: number } | null): Promise<ForumSettings> {
  return cachedForAll('settings', 'forum', reader, async () => {
    const record = await SettingsModel.findOne(FORUM_SETTINGS, '', { session: null }).lean();
    return { ...DEFAULTS, ...record?.chosen };
  });
}
