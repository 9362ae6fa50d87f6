import type { Link } from '@common/schemas/auth';
import { createResetLink } from '@web/data/api/auth';
import { Refusal } from '@web/shared/forms/refusal';
import { useForm } from '@web/shared/forms/use-form';
import { Button } from '@web/ui/button';
import { Dialog, DialogActions } from '@web/ui/dialog';
import { useState, type ReactElement } from 'react';
import { describeExpiry } from './expiry';
import { SecretBox } from './secret-box';

interface ResetLinkDialogProps {
  member: { id: number; username: string };
  onClose: () => void;
}

export function ResetLinkDialog({ member, onClose }: ResetLinkDialogProps): ReactElement {
  const [link, setLink] = useState<Link>();
  const form = useForm({
    send: () => createResetLink(member.id).then(setLink),
    failure: 'Operation failed',
  });
  return (
    <Dialog
      title="Password Reset Link"
      description={`Whoever opens it can choose a new password for @${member.username}, so give it to them alone.`}
      onClose={onClose}
    >
      {/* Outside the form, or Enter in its field would make another link. */}
      {link && (
        <SecretBox
          label="Reset link"
          hint={`${describeExpiry(link)}. You can revoke it under Invitations.`}
          value={link.url}
        />
      )}
      <form onSubmit={form.onSubmit}>
        <Refusal message={form.refusal} />
        <DialogActions>
          <Button onClick={onClose}>{link ? 'Done' : 'Cancel'}</Button>
          {!link && (
            <Button data-autofocus type="submit" variant="primary" isBusy={form.isBusy}>
              Create Link
            </Button>
          )}
        </DialogActions>
      </form>
    </Dialog>
  );
}
