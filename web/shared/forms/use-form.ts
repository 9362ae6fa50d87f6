import { yupResolver } from '@hookform/resolvers/yup';
import { ApiError, hasStatus, messageOf } from '@web/data/api-error';
import { useAction } from '@web/shared/errors/use-action';
import { toastError, toastSuccess } from '@web/ui/toast';
import { useState, type SubmitEvent } from 'react';
import {
  useForm as useHookForm,
  useWatch,
  type DefaultValues,
  type FieldErrors,
  type FieldValues,
  type Path,
  type PathValue,
  type Resolver,
  type UseFormRegisterReturn,
} from 'react-hook-form';
import type { AnyObjectSchema } from 'yup';

/** `Fields` is what the controls hold, and `Input` is what the server takes. */
export interface FormOptions<Fields, Input> {
  /** The schema from `common/` that the server checks the same input with. */
  schema?: AnyObjectSchema & { __outputType: Input };
  /** What the fields start with. It is read once. */
  defaultValues?: Fields;
  /** In place of `defaultValues`, for fields that start again whenever this changes. */
  values?: Fields;
  /** Needed when the fields are not sent as they are, such as dollars that are sent as cents. */
  toInput?: (fields: NoInfer<Fields>) => NoInfer<Input>;
  /** Asked once the input is valid. If it answers false, nothing is sent or said. */
  confirm?: (input: NoInfer<Input>) => Promise<boolean> | boolean;
  send: (input: NoInfer<Input>) => Promise<unknown>;
  /** The toast for when it worked. */
  success?: string;
  /** Shown when the server gives no reason of its own. */
  failure: string;
  resetsOnSuccess?: boolean;
  /** Shows every refusal in a toast and leaves the focus alone. Fields still show their errors. */
  refusesInToast?: boolean;
}

/** What a `<form>` and its submit button need. */
export interface FormStatus {
  onSubmit: (event: SubmitEvent<HTMLFormElement>) => void;
  isBusy: boolean;
  /** A refusal that is about no one field. */
  refusal: string | null;
}

export type FieldProps = UseFormRegisterReturn & { error: string | undefined };

export interface Form<Fields> extends FormStatus {
  /** The props for a text field or a select, with its error. */
  field: (name: Path<Fields>) => FieldProps;
  /** The props for a checkbox or a radio button. */
  register: (name: Path<Fields>) => UseFormRegisterReturn;
  /** For a control that is neither, such as a picker. */
  setValue: <Name extends Path<Fields>>(name: Name, value: PathValue<Fields, Name>) => void;
  values: Fields;
  /** The names of the fields that differ from what they started with. */
  dirtyFields: (keyof Fields)[];
  errors: Messages;
  clearErrors: () => void;
}

/** What is wrong, by the name of the field. */
type Messages = Partial<Record<string, string>>;

function messagesOf(errors: FieldErrors): Messages {
  return Object.fromEntries(
    Object.entries(errors).flatMap(([name, error]) => {
      // A list has an error for each of its items. Like the server, this gives the first.
      const { message } = [error].flat().find(Boolean) ?? {};
      return typeof message === 'string' ? [[name, message]] : [];
    }),
  );
}

/**
 * A form that is checked with the server's own schema and then sent, one request at a time. What
 * the schema or the server finds wrong is shown on its field until the next try.
 */
export function useForm<Fields extends FieldValues, Input extends FieldValues = Fields>({
  schema,
  defaultValues,
  values,
  toInput = (fields) => fields as FieldValues as Input,
  confirm,
  send,
  success,
  failure,
  resetsOnSuccess = false,
  refusesInToast = false,
}: FormOptions<Fields, Input>): Form<Fields> {
  const resolver: Resolver = (fields, context, options) => {
    const input = toInput(fields as Fields);
    // Strict like the server, which converts nothing in a body.
    return schema
      ? yupResolver<FieldValues, unknown, FieldValues>(schema, { strict: true })(
          input,
          context,
          options,
        )
      : { values: input, errors: {} };
  };
  const form = useHookForm<Fields, unknown, Input>({
    defaultValues: defaultValues as DefaultValues<Fields> | undefined,
    values,
    resolver: resolver as unknown as Resolver<Fields, unknown, Input>,
    reValidateMode: 'onSubmit',
    resetOptions: { keepErrors: true, keepFieldsRef: true },
    shouldFocusError: false,
  });
  const [refusal, setRefusal] = useState<string | null>(null);
  const errors = messagesOf(form.formState.errors);

  function clearErrors(): void {
    form.clearErrors();
    setRefusal(null);
  }

  /** Puts the errors on their fields. Says whether one of them is on screen. */
  function showOnFields(found: Messages, element: HTMLFormElement): boolean {
    for (const [name, message] of Object.entries(found)) {
      form.setError(name as Path<Fields>, { message });
    }
    if (refusesInToast) return false;
    const controls = [...element.querySelectorAll<HTMLInputElement>('[name]')];
    const atFault = controls.find(({ name }) => name in found);
    atFault?.focus();
    return atFault !== undefined;
  }

  async function sendValid(input: Input, element: HTMLFormElement): Promise<void> {
    if (confirm && !(await confirm(input))) return;
    try {
      await send(input);
    } catch (error) {
      if (error instanceof ApiError && showOnFields(error.errors, element)) return;
      // `useAction` makes a toast of what is thrown.
      if (refusesInToast || !hasStatus(error, 400, 403, 409, 429)) throw error;
      setRefusal(messageOf(error, failure));
      return;
    }
    if (resetsOnSuccess) form.reset();
    if (success) toastSuccess(success);
  }

  function refuseInvalid(found: Messages, element: HTMLFormElement): void {
    if (showOnFields(found, element)) return;
    const message = Object.values(found).join('. ');
    if (refusesInToast) toastError(message);
    else setRefusal(message);
  }

  const { run, isBusy } = useAction(
    (element: HTMLFormElement) => {
      clearErrors();
      return form.handleSubmit(
        (input) => sendValid(input, element),
        (found) => refuseInvalid(messagesOf(found), element),
      )();
    },
    { failure },
  );

  return {
    onSubmit(event) {
      event.preventDefault();
      run(event.currentTarget);
    },
    isBusy,
    refusal,
    field: (name) => ({ ...form.register(name), error: errors[name] }),
    register: form.register,
    setValue: (name, value) => form.setValue(name, value, { shouldDirty: true }),
    values: useWatch({ control: form.control }) as Fields,
    dirtyFields: Object.keys(form.formState.dirtyFields),
    errors,
    clearErrors,
  };
}
