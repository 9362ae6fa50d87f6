import type { FieldProps } from '@web/shared/forms/use-form';
import { TextField } from '@web/ui/fields';
import { useRef, useState, type ReactElement } from 'react';

/** For the six digits of an authenticator app. */
export const APP_CODE = {
  label: 'Code from your authenticator app',
  required: true,
  inputMode: 'numeric',
  autoComplete: 'one-time-code',
} as const;

const RECOVERY_CODE = {
  label: 'Recovery code',
  required: true,
  autoComplete: 'off',
  autoCapitalize: 'characters',
  spellCheck: false,
} as const;

/** Either kind of code works in either mode. The switch gives a phone the keyboard for it. */
export function CodeField(field: FieldProps & { autoFocus?: boolean }): ReactElement {
  const [isRecovery, setIsRecovery] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  return (
    <div ref={box} className="grid gap-2">
      <TextField {...(isRecovery ? RECOVERY_CODE : APP_CODE)} {...field} />
      <button
        type="button"
        className="justify-self-start py-0.5 text-sm link"
        onClick={() => {
          setIsRecovery(!isRecovery);
          const input = box.current?.querySelector('input');
          input?.focus();
          input?.select();
        }}
      >
        {isRecovery ? 'Use your authenticator app' : 'Use a recovery code'}
      </button>
    </div>
  );
}
