import { Button } from '@web/ui/button';
import { Field } from '@web/ui/fields';
import type { ComponentProps, ReactElement } from 'react';
import { Refusal } from './refusal';
import type { FieldProps, FormStatus } from './use-form';

type OneLineFormProps = Omit<ComponentProps<'input'>, 'form'> &
  FieldProps & {
    form: FormStatus;
    label: string;
    action: string;
  };

/** One field with its button beside it. */
export function OneLineForm({
  form,
  label,
  action,
  error,
  ...input
}: OneLineFormProps): ReactElement {
  return (
    <form onSubmit={form.onSubmit} className="grid gap-3">
      <Field label={label} error={error}>
        {(control) => (
          <div className="flex flex-wrap gap-2">
            <input
              {...control}
              {...input}
              dir="auto"
              autoComplete="off"
              className="control min-w-48 flex-1 sm:max-w-sm"
            />
            <Button type="submit" variant="primary" isBusy={form.isBusy}>
              {action}
            </Button>
          </div>
        )}
      </Field>
      <Refusal message={form.refusal} />
    </form>
  );
}
