import { ACCOUNT_LIMITS } from '@common/accounts';
import { IconButton } from '@web/ui/button';
import { Field } from '@web/ui/fields';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { FieldProps } from './use-form';

interface PasswordFieldProps extends FieldProps {
  label: string;
  /** Whether this is a new password rather than the current one. */
  isNew?: boolean;
}

/** A password field with a button to show the text, in place of a second field to repeat it. */
export function PasswordField({
  label,
  isNew = false,
  error,
  ...input
}: PasswordFieldProps): ReactElement {
  const [isShown, setIsShown] = useState(false);
  const { shortestPassword } = ACCOUNT_LIMITS;
  return (
    <Field label={label} error={error} hint={isNew && `At least ${shortestPassword} characters`}>
      {(control) => (
        <div className="relative">
          <input
            {...control}
            {...input}
            type={isShown ? 'text' : 'password'}
            required
            autoComplete={isNew ? 'new-password' : 'current-password'}
            autoCapitalize="none"
            spellCheck={false}
            className="control pr-10"
          />
          <IconButton
            icon={isShown ? EyeOff : Eye}
            label={isShown ? 'Hide password' : 'Show password'}
            size="sm"
            onClick={() => setIsShown(!isShown)}
            className="absolute top-1/2 right-0.5 -translate-y-1/2"
          />
        </div>
      )}
    </Field>
  );
}

/** Tells a password manager which account a form's password belongs to. */
export function AccountHint({ username }: { username: string }): ReactElement {
  return <input hidden readOnly autoComplete="username" value={username} />;
}
