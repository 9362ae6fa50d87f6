import { hasStatus, messageOf, Refusal } from '@web/data/api-error';
import { signInUrl } from '@web/data/session';
import { toastError } from '@web/ui/toast';

const SIGN_IN_DELAY_MS = 500;

/** Says that the session is gone and goes to sign in. Returns the function that calls it off. */
export function sendToSignIn(): () => void {
  toastError('You are logged out. Logging in again...', { title: 'Unauthorized' });
  const timer = setTimeout(() => location.assign(signInUrl()), SIGN_IN_DELAY_MS);
  return () => clearTimeout(timer);
}

/** Shows why a request failed: in the server's words if it gave any, else as `fallback`. */
export function reportFailure(error: unknown, fallback: string): void {
  const message = messageOf(error, fallback);
  if (hasStatus(error, 401) && message === 'Unauthorized') sendToSignIn();
  else if (error instanceof Refusal) toastError(message, { title: error.title });
  else if (message.includes('Admin access required')) {
    toastError(message, { title: 'Access Denied' });
  } else toastError(message);
}
