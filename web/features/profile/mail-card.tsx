import type { NotificationType } from '@common/schemas/notifications';
import type { User } from '@common/schemas/users';
import { saveMailPreferences } from '@web/data/api/mail';
import { useForm } from '@web/shared/forms/use-form';
import { CheckboxField } from '@web/ui/fields';
import { toastSuccess } from '@web/ui/toast';
import type { ReactElement } from 'react';
import { FormCard } from './form-card';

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
  const form = useForm(async (field) => {
    await saveMailPreferences({ mailTypes: TYPES.filter((type) => field(type)) });
    toastSuccess('Mail preferences saved');
  }, 'Failed to save the preferences');
  return (
    <FormCard title="Notification Mail" form={form} action="Save Preferences">
      <fieldset key={user.mailTypes.join()} className="grid gap-2 sm:grid-cols-2 sm:gap-x-4">
        <legend className="mb-3 text-sm text-muted">
          These are mailed when they stay unread for a few minutes
          {user.isEmailVerified ? '.' : ', once your address is confirmed.'}
        </legend>
        {TYPES.map((type) => (
          <CheckboxField
            key={type}
            name={type}
            label={LABELS[type]}
            defaultChecked={user.mailTypes.includes(type)}
          />
        ))}
      </fieldset>
    </FormCard>
  );
}
