import { safeReturnTo } from '@common/return-to';
import { useUser } from '@web/data/session';
import { useEffect } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';

interface ReturnTo {
  returnTo: string;
  /** The address of another sign-in page, with the same `returnTo`. */
  via: (page: string) => string;
}

/** Goes back to where the person was, as soon as they are signed in. */
export function useReturnTo(): ReturnTo {
  const returnTo = safeReturnTo(useSearchParams()[0].get('returnTo'));
  const isSignedIn = useUser() !== null;
  const navigate = useNavigate();
  useEffect(() => {
    if (!isSignedIn) return;
    // A file is served by the server, and is no page of the app.
    if (returnTo.startsWith('/objects/')) location.replace(returnTo);
    else void navigate(returnTo, { replace: true });
  }, [isSignedIn, navigate, returnTo]);
  return { returnTo, via: (page) => `${page}?returnTo=${encodeURIComponent(returnTo)}` };
}
