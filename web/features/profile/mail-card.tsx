import { can } from '@common/abilities';
import { DIGEST_CHOICES, type DigestChoice } from '@common/digest';
import type { MailType } from '@common/schemas/notifications';
import { mailPreferencesSchema, type User } from '@common/schemas/users';
import { saveMailPreferences } from '@web/data/api/mail';
import { useSite } from '@web/data/site';
import { useForm } from '@web/shared/forms/use-form';
import { Card, CardHeader } from '@web/ui/card';
import { CheckboxField, RadioField } from '@web/ui/fields';
import type { ReactElement } from 'react';
import { FormCard } from '@web/shared/forms/form-card';

const LABELS: Record<MailType, string> = {
  comment_reply: 'Replies to me, or in threads I watch',
  mention: 'Mentions of my name',
  solution_accepted: 'My reply is accepted as the solution',
  new_post: 'New posts in sections and tags I watch',
  post_like: 'Likes on my posts',
  comment_like: 'Likes on my replies',
  from_staff: 'Warnings, and what staff do with my writing',
  for_staff: 'Flags, and writing that waits for review',
};
const TYPES = Object.keys(LABELS) as MailType[];

const DIGEST_LABELS: Record<DigestChoice, string> = {
  off: 'No digest',
  daily: 'Daily',
  weekly: 'Weekly',
};

const TITLE = 'Notification Mail';

function MailForm({ user }: { user: User }): ReactElement {
  const offered = TYPES.filter((type) => type !== 'for_staff' || can(user, 'flag.handle'));
  const form = useForm({
    schema: mailPreferencesSchema,
    values: {
      mailTypes: TYPES.filter((type) => user.mailTypes.includes(type)),
      digest: user.digest,
    },
    // A choice that is not offered stays as it is, for a member who becomes staff later.
    toInput: ({ mailTypes, digest }) => ({
      digest,
      mailTypes: TYPES.filter((type) =>
        (offered.includes(type) ? mailTypes : user.mailTypes).includes(type),
      ),
    }),
    send: saveMailPreferences,
    success: 'Mail preferences saved',
    failure: 'Failed to save the preferences',
  });
  return (
    <FormCard title={TITLE} form={form} action="Save Preferences">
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
      <div className="border-t pt-4">
        <fieldset className="flex flex-wrap gap-x-6 gap-y-2">
          <legend className="mb-3 text-sm text-muted">
            A digest lists what you have not read in the threads, sections and tags that you watch,
            with some open questions and lively threads. With nothing new, none is sent.
            {!user.isEmailVerified && ' Confirm your address above to get one.'}
          </legend>
          {DIGEST_CHOICES.map((choice) => (
            <RadioField
              key={choice}
              value={choice}
              label={DIGEST_LABELS[choice]}
              className="has-disabled:opacity-50"
              disabled={!user.isEmailVerified && choice !== 'off' && user.digest === 'off'}
              {...form.register('digest')}
            />
          ))}
        </fieldset>
      </div>
    </FormCard>
  );
}

export function MailCard({ user }: { user: User }): ReactElement {
  if (useSite().hasMail) return <MailForm user={user} />;
  return (
    <Card as="section" aria-label={TITLE}>
      <CardHeader title={TITLE} />
      <p className="p-4 text-sm text-muted sm:px-5">
        This forum has no mail server, so it sends no notification mail and no digest.
      </p>
    </Card>
  );
}
