import { can } from '@common/abilities';
import { useUser } from '@web/data/session';
import { useAction } from '@web/shared/errors/use-action';
import { ConfirmDialog } from '@web/ui/confirm-dialog';
import { CheckboxField } from '@web/ui/fields';
import { useState, type ReactElement } from 'react';

const TEXTS = {
  post: {
    title: 'Delete Post',
    success: 'Post deleted successfully',
    failure: 'Failed to delete post',
  },
  reply: { title: 'Delete Reply', success: 'Comment deleted', failure: 'Failed to delete comment' },
};

interface DeleteDialogProps {
  kind: keyof typeof TEXTS;
  remove: (isPermanent: boolean) => Promise<void>;
  onClose: () => void;
}

export function DeleteDialog({ kind, remove, onClose }: DeleteDialogProps): ReactElement {
  const user = useUser();
  const [isPermanent, setIsPermanent] = useState(false);
  const { run, isBusy } = useAction(remove, TEXTS[kind]);
  return (
    <ConfirmDialog
      title={TEXTS[kind].title}
      message={`Are you sure you want to delete this ${kind}? This action cannot be undone.`}
      confirmLabel={isPermanent ? 'Erase Permanently' : 'Delete'}
      isBusy={isBusy}
      onConfirm={() => run(isPermanent)}
      onClose={onClose}
    >
      {can(user, kind === 'post' ? 'post.erase' : 'comment.erase') && (
        <CheckboxField
          label="Erase permanently"
          hint="Removes the text and its files from the database at once, beyond restoring. For a password or a customer's program that was posted by mistake."
          checked={isPermanent}
          onChange={(event) => setIsPermanent(event.target.checked)}
        />
      )}
    </ConfirmDialog>
  );
}
