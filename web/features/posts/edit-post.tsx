import { useUser } from '@web/data/session';
import { lazyDialog } from '@web/ui/lazy-named';
import type { ReactElement } from 'react';
import { create } from 'zustand';
import { useCloseOnBack } from './use-close-on-back';

const EditPostDialog = lazyDialog('EditPostDialog', () => import('./edit-post-dialog'));

interface OpenEdit {
  postId: number;
  memberId: number;
  place: 'feed' | 'thread';
}

const useOpenEdit = create<OpenEdit | null>(() => null);
const close = (): void => useOpenEdit.setState(null, true);

export function openEditPost(edit: OpenEdit): void {
  useOpenEdit.setState(edit, true);
}

/** Stands outside the page, so that an edit stays open when its post leaves the list or is deleted. */
export function EditPostHost(): ReactElement | null {
  const user = useUser();
  const edit = useOpenEdit();
  useCloseOnBack(close);

  if (!edit || user?.id !== edit.memberId) return null;
  const { postId, place } = edit;
  return <EditPostDialog key={postId} postId={postId} user={user} place={place} onClose={close} />;
}
