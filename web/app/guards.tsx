import { can } from '@common/abilities';
import { signInUrl, useUser } from '@web/data/session';
import { useSite } from '@web/data/site';
import { TWO_STEP_PAGE } from '@web/features/navigation/two-step-notice';
import { sendToSignIn } from '@web/shared/errors/report-failure';
import { toastError } from '@web/ui/toast';
import { useEffect, useState, type ReactElement } from 'react';
import { Navigate, Outlet, useNavigate } from 'react-router-dom';

const NOT_STAFF_DELAY_MS = 1000;

export function MembersOnly(): ReactElement | null {
  const isGuest = useUser() === null;
  useEffect(() => (isGuest ? sendToSignIn() : undefined), [isGuest]);
  return isGuest ? null : <Outlet />;
}

export function StaffOnly(): ReactElement | null {
  const user = useUser();
  const isStaff = can(user, 'dashboard.open');
  const needsTwoStep = user?.needsTwoStep;
  const [lastRole, setLastRole] = useState(user?.role);
  if (isStaff && lastRole !== user?.role) setLastRole(user?.role);
  const navigate = useNavigate();
  useEffect(() => {
    if (isStaff || needsTwoStep) return;
    const reason =
      lastRole === 'moderator' ? 'You are no longer a moderator' : 'Admin access required';
    toastError(reason, { title: 'Access Denied' });
    const timer = setTimeout(() => void navigate('/home', { replace: true }), NOT_STAFF_DELAY_MS);
    return () => clearTimeout(timer);
  }, [isStaff, needsTwoStep, lastRole, navigate]);
  if (needsTwoStep) return <Navigate to={TWO_STEP_PAGE} replace />;
  return isStaff ? <Outlet /> : null;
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
