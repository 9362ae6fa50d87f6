import { ApiError, hasStatus, messageOf } from '@web/data/api-error';
import { useAction } from '@web/shared/errors/use-action';
import { useState, type SubmitEvent } from 'react';

/** Gives what was entered in the field of this name. */
export type FieldReader = (name: string) => string;

export interface Form {
  onSubmit: (event: SubmitEvent<HTMLFormElement>) => void;
  clearErrors: () => void;
  isBusy: boolean;
  /** The server's objections, by the name of the field. */
  errors: Partial<Record<string, string>>;
  /** A refusal that is about no one field. */
  refusal: string | null;
}

const NO_ERRORS = { errors: {}, refusal: null };

/** A form whose fields keep their own values, and which shows the server's refusals in place. */
export function useForm(
  send: (field: FieldReader, form: HTMLFormElement) => Promise<unknown>,
  failure: string,
): Form {
  const [shown, setShown] = useState<Pick<Form, 'errors' | 'refusal'>>(NO_ERRORS);

  async function submit(form: HTMLFormElement): Promise<void> {
    const data = new FormData(form);
    setShown(NO_ERRORS);
    try {
      await send((name) => (data.get(name) as string | null) ?? '', form);
    } catch (error) {
      const errors = error instanceof ApiError ? error.errors : {};
      const atFault = [...form.querySelectorAll<HTMLInputElement>('[name]')].find(
        ({ name }) => name in errors,
      );
      atFault?.focus();
      if (atFault) setShown({ errors, refusal: null });
      else if (hasStatus(error, 400, 403, 409, 429))
        setShown({ errors: {}, refusal: messageOf(error, failure) });
      else throw error;
    }
  }

  const { run, isBusy } = useAction(submit, { failure });
  return {
    ...shown,
    isBusy,
    clearErrors: () => setShown(NO_ERRORS),
    onSubmit(event) {
      event.preventDefault();
      run(event.currentTarget);
    },
  };
}
