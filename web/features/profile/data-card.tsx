import type { User } from '@common/schemas/users';
import { deleteAccount, EXPORT_URL } from '@web/data/api/users';
import { Refusal } from '@web/shared/forms/refusal';
import { SubmitActions } from '@web/shared/forms/submit-actions';
import { useForm } from '@web/shared/forms/use-form';
import { Button, LinkButton } from '@web/ui/button';
import { ActionRow, Card, CardHeader } from '@web/ui/card';
import { Dialog } from '@web/ui/dialog';
import { TextField } from '@web/ui/fields';
import { Download, Trash } from 'lucide-react';
import { useState, type ReactElement } from 'react';

const WHAT_GOES =
  'Your profile and address are erased. Your published posts and replies stay, under a placeholder name.';

function DeleteDialog({ user, onClose }: { user: User; onClose: () => void }): ReactElement {
  const form = useForm({
    defaultValues: { confirmation: '' },
    // Signing out loads a fresh page, with nothing of the account left in memory.
    send: () => deleteAccount().then(() => location.assign('/api/logout')),
    failure: 'Failed to delete the account',
  });
  return (
    <Dialog
      title="Delete Account"
      description={`${WHAT_GOES} This action cannot be undone.`}
      size="sm"
      onClose={onClose}
    >
      <form onSubmit={form.onSubmit}>
        <div className="grid gap-4">
          <TextField
            data-autofocus
            label="Type your username to confirm"
            autoComplete="off"
            autoCapitalize="none"
            hint={user.username}
            {...form.field('confirmation')}
          />
          <Refusal message={form.refusal} />
        </div>
        <SubmitActions
          form={form}
          onCancel={onClose}
          variant="danger"
          disabled={form.values.confirmation.trim().normalize() !== user.username}
        >
          Delete My Account
        </SubmitActions>
      </form>
    </Dialog>
  );
}

export function DataCard({ user }: { user: User }): ReactElement {
  const [isDeleting, setIsDeleting] = useState(false);
  return (
    <Card as="section" aria-label="Your Data">
      <CardHeader title="Your Data" />
      <div className="divide-y">
        <ActionRow text="Your profile, posts, replies, likes and watches, as one JSON file.">
          <LinkButton reloadDocument download to={EXPORT_URL} icon={Download}>
            Export Data
          </LinkButton>
        </ActionRow>
        <ActionRow text={WHAT_GOES}>
          <Button icon={Trash} onClick={() => setIsDeleting(true)}>
            Delete Account
          </Button>
        </ActionRow>
      </div>
      {isDeleting && <DeleteDialog user={user} onClose={() => setIsDeleting(false)} />}
    </Card>
  );
}
