import type { NotificationType } from '@common/schemas/notifications';
import { mailPreferencesSchema, type User } from '@common/schemas/users';
import { saveMailPreferences } from '@web/data/api/mail';
import { useForm } from '@web/shared/forms/use-form';
import { CheckboxField } from '@web/ui/fields';
import type { ReactElement } from 'react';
import { FormCard } from '@web/shared/forms/form-card';

const LABELS: Record<NotificationType, string> = {
  comment_reply: 'Replies to me, or in threads I watch',
  mention: 'Mentions of my name',
  solution_accepted: 'My reply is accepted as the solution',
  new_post: 'New posts in sections I watch',
  post_like: 'Likes on my posts',
  comment_like: 'Likes on my replies',
};
const TYPES = Object.keys(LABELS) as NotificationType[];

export function MailCard({ user }: { user: User }): ReactElement {
  const form = useForm({
    schema: mailPreferencesSchema,
    values: { mailTypes: TYPES.filter((type) => user.mailTypes.includes(type)) },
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
        {TYPES.map((type) => (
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
