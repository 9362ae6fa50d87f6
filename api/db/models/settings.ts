import { Schema } from 'mongoose';
import type { ForumSettings } from '@common/schemas/settings';
import { defineModel, field } from './define';

/** The one record of what admins have chosen. A setting that it lacks has its default. */
export interface SettingsRecord {
  _id: string;
  chosen?: Partial<ForumSettings>;
  /** Raised by a change of logo, so that two at once conflict. */
  rev?: number;
}

export const FORUM_SETTINGS = { _id: 'forum' };

export const SettingsModel = defineModel<SettingsRecord>('settings', {
  _id: field.text,
  chosen: Schema.Types.Mixed,
  rev: Number,
});
