import { can } from '@common/abilities';
import type { MailType } from '@common/schemas/notifications';
import { mailPreferencesSchema, type User } from '@common/schemas/users';
import { saveMailPreferences } from '@web/data/api/mail';
import { useForm } from '@web/shared/forms/use-form';
import { CheckboxField } from '@web/ui/fields';
import type { ReactElement } from 'react';
import { FormCard } from '@web/shared/forms/form-card';

const LABELS: Record<MailType, string> = {
  comment_reply: 'Replies to me, or in threads I watch',
  mention: 'Mentions of my name',
  solution_accepted: 'My reply is accepted as the solution',
  new_post: 'New posts in sections I watch',
  post_like: 'Likes on my posts',
  comment_like: 'Likes on my replies',
  from_staff: 'Warnings, and what staff do with my writing',
  for_staff: 'Flags, and writing that waits for review',
};
const TYPES = Object.keys(LABELS) as MailType[];

export function MailCard({ user }: { user: User }): ReactElement {
  const offered = TYPES.filter((type) => type !== 'for_staff' || can(user, 'flag.handle'));
  const form = useForm({
    schema: mailPreferencesSchema,
    values: { mailTypes: TYPES.filter((type) => user.mailTypes.includes(type)) },
    // A choice that is not offered stays as it is, for a member who becomes staff later.
    toInput: ({ mailTypes }) => ({
      mailTypes: TYPES.filter((type) =>
        (offered.includes(type) ? mailTypes : user.mailTypes).includes(type),
      ),
    }),
    send: saveMailPreferences,
    success: 'Mail preferences saved',
    failure: 'Failed to save the preferences',
  });
  return (
    <FormCard title="Notification Mail" form={form} action="Save Preferences">
      <fieldset className="grid gap-2 sm:grid-cols-2 sm:gap-x-4">
        <legend className="mb-3 text-sm text-muted">
          These are mailed when they stay unread for a few minutes
          {user.isEmailVerified ? '.' : ', once your address is confirmed.'}
        </legend>
        {offered.map((type) => (
          <CheckboxField
            key={type}
            value={type}
            label={LABELS[type]}
            {...form.register('mailTypes')}
          />
        ))}
      </fieldset>
    </FormCard>
  );
}
