import { signInUrl, useUser } from '@web/data/session';
import { useSite } from '@web/data/site';
import { sendToSignIn } from '@web/shared/errors/report-failure';
import { toastError } from '@web/ui/toast';
import { useEffect, type ReactElement } from 'react';
import { Outlet, useNavigate } from 'react-router-dom';

const NOT_ADMIN_DELAY_MS = 1000;

export function MembersOnly(): ReactElement | null {
  const isGuest = useUser() === null;
  useEffect(() => (isGuest ? sendToSignIn() : undefined), [isGuest]);
  return isGuest ? null : <Outlet />;
}

export function AdminsOnly(): ReactElement | null {
  const isAdmin = useUser()?.isAdmin ?? false;
  const navigate = useNavigate();
  useEffect(() => {
    if (isAdmin) return;
    toastError('Admin access required', { title: 'Access Denied' });
    const timer = setTimeout(() => void navigate('/home', { replace: true }), NOT_ADMIN_DELAY_MS);
    return () => clearTimeout(timer);
  }, [isAdmin, navigate]);
  return isAdmin ? <Outlet /> : null;
}

/** Lets everyone in, unless the forum is private. */
export function ReadersOnly(): ReactElement | null {
  const user = useUser();
  const isShutOut = useSite().isPrivate && user === null;
  useEffect(() => {
    if (isShutOut) location.replace(signInUrl());
  }, [isShutOut]);
  return isShutOut ? null : <Outlet />;
}
