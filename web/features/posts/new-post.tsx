import { currentUser, signInUrl, useUser } from '@web/data/session';
import { sendToSignIn } from '@web/shared/errors/report-failure';
import { lazyDialog } from '@web/ui/lazy-named';
import { useEffect, type ReactElement } from 'react';
import { create } from 'zustand';
import { useCloseOnBack } from './use-close-on-back';

const NewPostDialog = lazyDialog('NewPostDialog', () => import('./new-post-dialog'));

const useIsOpen = create(() => false);
const close = (): void => useIsOpen.setState(false, true);

/** Opens the dialog from anywhere. A guest goes to sign in instead. */
export function openNewPost(): void {
  if (currentUser()) useIsOpen.setState(true, true);
  else location.assign(signInUrl());
}

export function NewPostHost(): ReactElement | null {
  const user = useUser();
  const isOpen = useIsOpen();
  const hasSessionEnded = isOpen && !user;
  useEffect(() => (hasSessionEnded ? sendToSignIn() : undefined), [hasSessionEnded]);
  useCloseOnBack(close);

  if (!isOpen || !user) return null;
  return <NewPostDialog key={user.id} user={user} onClose={close} />;
}
