import { CircleAlert } from 'lucide-react';
import type { ReactElement } from 'react';

/** Stays beside a form, since a toast would be gone before "try again in 9 minutes" is acted on. */
export function Refusal({ message }: { message: string | null | undefined }): ReactElement | null {
  if (!message) return null;
  return (
    <p
      role="alert"
      className="flex gap-2 rounded-md bg-danger-soft px-3 py-2 text-sm wrap-anywhere text-danger"
    >
      <CircleAlert aria-hidden className="mt-0.5 size-4 shrink-0" />
      {message}
    </p>
  );
}
