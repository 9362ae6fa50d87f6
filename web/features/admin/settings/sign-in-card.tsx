import { settingsInputSchema, type ForumSettings } from '@common/schemas/settings';
import { saveSettings } from '@web/data/api/settings';
import { useUser } from '@web/data/session';
import { FormCard } from '@web/shared/forms/form-card';
import { useForm } from '@web/shared/forms/use-form';
import { CheckboxField } from '@web/ui/fields';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

export function SignInCard({ settings }: { settings: ForumSettings }): ReactElement {
  const user = useUser();
  const form = useForm({
    schema: settingsInputSchema,
    values: { staffNeedTwoStep: settings.staffNeedTwoStep },
    send: saveSettings,
    success: 'Sign-in settings saved',
    failure: 'Failed to save the sign-in settings',
  });
  return (
    <FormCard title="Sign-In" form={form} action="Save Sign-In Settings">
      <CheckboxField
        label="Require two-step sign-in of staff"
        hint="Admins and moderators without it have a member’s rights until they set it up, also through their API tokens. Staff who sign in only through a provider are not affected."
        {...form.register('staffNeedTwoStep')}
      />
      {user?.hasPassword && !user.hasTwoStep && (
        <p className="text-sm text-muted">
          First{' '}
          <Link to="/profile/two-step" className="link">
            set it up for yourself
          </Link>
          .
        </p>
      )}
    </FormCard>
  );
}
