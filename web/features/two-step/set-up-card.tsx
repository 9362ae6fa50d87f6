import { turnOnTwoStepSchema, type RecoveryCodes, type TwoStepKey } from '@common/schemas/two-step';
import { fetchTokens } from '@web/data/api/tokens';
import { turnOnTwoStep } from '@web/data/api/two-step';
import { useLiveRead } from '@web/data/live/use-live-read';
import { APP_CODE } from '@web/features/auth/code-field';
import { CopyButton } from '@web/features/auth/copy-button';
import { FormCard } from '@web/shared/forms/form-card';
import { AccountHint, PasswordField } from '@web/shared/forms/password-field';
import { useForm } from '@web/shared/forms/use-form';
import { Button } from '@web/ui/button';
import { CheckboxField, TextField } from '@web/ui/fields';
import type { ReactElement } from 'react';
import { QrCode } from './qr-code';

interface SetUpCardProps {
  username: string;
  offer: TwoStepKey;
  onDone: (codes: RecoveryCodes) => void;
  onCancel: () => void;
}

export function SetUpCard({ username, offer, onDone, onCancel }: SetUpCardProps): ReactElement {
  const { key, uri } = offer;
  const { data: tokens, error } = useLiveRead(fetchTokens);
  const form = useForm({
    schema: turnOnTwoStepSchema,
    defaultValues: { code: '', currentPassword: '', keepTokens: false },
    toInput: (fields) => ({ ...fields, key }),
    send: (input) => turnOnTwoStep(input).then(onDone),
    success: 'Two-step sign-in is on. You are signed out everywhere else.',
    failure: 'Failed to turn on two-step sign-in',
  });
  return (
    <FormCard
      title="Set Up Two-Step Sign-In"
      form={form}
      action="Turn On"
      otherAction={<Button onClick={onCancel}>Cancel</Button>}
    >
      <div className="flex items-center gap-5 border-b pb-4 text-sm max-sm:flex-col">
        <QrCode text={uri} label="QR code for your authenticator app" />
        <div className="grid justify-items-start gap-3">
          <p>Scan the QR code with an authenticator app, or enter this key in it:</p>
          <code dir="ltr" className="rounded-md bg-sunken px-3 py-2 font-mono">
            {key.replace(/.{4}(?!$)/g, '$& ')}
          </code>
          <CopyButton autoFocus text={key}>
            Copy Key
          </CopyButton>
        </div>
      </div>
      <AccountHint username={username} />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField {...APP_CODE} {...form.field('code')} />
        <PasswordField label="Your password" {...form.field('currentPassword')} />
      </div>
      {Boolean(tokens?.length ?? error) && (
        <CheckboxField
          label="Keep my API tokens"
          hint="Tokens work without a code. Unless you keep them they are revoked, and scripts that use them stop."
          {...form.register('keepTokens')}
        />
      )}
      <p className="text-sm text-muted">Turning it on signs you out everywhere else.</p>
    </FormCard>
  );
}
