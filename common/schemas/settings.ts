import { object, string, type InferType } from 'yup';
import { HEX_COLOR } from '../accent';
import { choice, flag, out, text, wholeNumber } from './fields';

// What an admin chooses in the dashboard. What the environment sets is in api/config.

export const NEWCOMER_REVIEWS = ['off', 'suspicious', 'all'] as const;
export type NewcomerReview = (typeof NEWCOMER_REVIEWS)[number];

const MOST_FLAGS_TO_HIDE = 100;

export const forumSettingsSchema = object({
  newcomerReview: string().oneOf(NEWCOMER_REVIEWS).defined(),
  /** Flags from this many established members hide a post or reply. With 0, none do. */
  flagsToHide: out.number,
  staffNeedTwoStep: out.boolean,
  /** Null for the built-in one. */
  accentColor: out.text.nullable(),
});
export type ForumSettings = InferType<typeof forumSettingsSchema>;

/** What is left out stays. */
export const settingsInputSchema = object({
  accentColor: text('Accent colour', 100)
    .matches(HEX_COLOR, 'Accent colour must look like #1a5fc4')
    .nullable(),
  newcomerReview: choice('newcomerReview', NEWCOMER_REVIEWS),
  flagsToHide: wholeNumber('Flags to hide').max(
    MOST_FLAGS_TO_HIDE,
    `Flags to hide must be at most ${MOST_FLAGS_TO_HIDE}`,
  ),
  staffNeedTwoStep: flag('staffNeedTwoStep'),
});
export type SettingsInput = InferType<typeof settingsInputSchema>;
