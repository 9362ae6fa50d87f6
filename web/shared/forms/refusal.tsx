import { CircleAlert } from 'lucide-react';
import type { ReactElement } from 'react';

/**
 * An error beside a form. A toast would vanish too soon for a message like "try again in 9
 * minutes".
 */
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
