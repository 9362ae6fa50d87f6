import {
  NEWCOMER_REVIEWS,
  settingsInputSchema,
  type ForumSettings,
  type NewcomerReview,
} from '@common/schemas/settings';
import { saveSettings } from '@web/data/api/settings';
import { FormCard } from '@web/shared/forms/form-card';
import { useForm } from '@web/shared/forms/use-form';
import { RadioField, TextField } from '@web/ui/fields';
import type { ReactElement } from 'react';

const REVIEWS: Record<NewcomerReview, { label: string; hint: string }> = {
  off: { label: 'Nothing', hint: 'Whatever a newcomer writes goes up at once.' },
  suspicious: {
    label: 'What looks like spam',
    hint: 'Many outside links or mentions, the same text again, or a burst of threads.',
  },
  all: {
    label: 'Every first post',
    hint: 'A newcomer’s posts and replies wait until staff have approved one.',
  },
};

export function SpamCard({ settings }: { settings: ForumSettings }): ReactElement {
  const { newcomerReview, flagsToHide } = settings;
  const form = useForm({
    schema: settingsInputSchema,
    values: { newcomerReview, flagsToHide: String(flagsToHide) },
    toInput: (fields) => ({ ...fields, flagsToHide: Number.parseFloat(fields.flagsToHide) }),
    send: saveSettings,
    success: 'Spam settings saved',
    failure: 'Failed to save the spam settings',
  });
  return (
    <FormCard title="Spam" form={form} action="Save Spam Settings">
      <fieldset className="grid gap-2">
        <legend className="mb-2 text-sm font-medium">
          Of what newcomers write, hold for review
        </legend>
        {NEWCOMER_REVIEWS.map((review) => (
          <RadioField
            key={review}
            value={review}
            {...REVIEWS[review]}
            {...form.register('newcomerReview')}
          />
        ))}
      </fieldset>
      <TextField
        label="Flags that hide a post"
        hint="Flags from this many established members hide a post or reply until staff decide. With 0, flags hide nothing."
        type="number"
        inputMode="numeric"
        className="[&_input]:w-24"
        {...form.field('flagsToHide')}
      />
    </FormCard>
  );
}
