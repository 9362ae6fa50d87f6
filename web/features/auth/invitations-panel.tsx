import { createInvitationSchema, type NewInvitation } from '@common/schemas/invitations';
import { createInvitation, fetchInvitations, revokeInvitation } from '@web/data/api/invitations';
import { useLiveRead } from '@web/data/live/use-live-read';
import { useSite } from '@web/data/site';
import { LoadFailure } from '@web/shared/errors/load-failure';
import { OneLineForm } from '@web/shared/forms/one-line-form';
import { useForm } from '@web/shared/forms/use-form';
import { Card, CardHeader } from '@web/ui/card';
import { useState, type ReactElement } from 'react';
import { describeExpiry } from './expiry';
import { RevocableRow } from './revocable-row';
import { SecretBox } from './secret-box';

export function InvitationsPanel(): ReactElement | null {
  const { hasMail, isPrivate, localAccounts } = useSite();
  const { data, error, reload } = useLiveRead(localAccounts ? fetchInvitations : null, {
    room: 'admin',
    rereadOn: ['admin:changed'],
  });
  const [newest, setNewest] = useState<NewInvitation>();
  const form = useForm({
    schema: createInvitationSchema,
    defaultValues: { email: '' },
    toInput: ({ email }) => ({ email: email || null }),
    send: ({ email }) =>
      createInvitation(email ?? null)
        .then(setNewest)
        .then(reload),
    failure: 'Operation failed',
    resetsOnSuccess: true,
  });

  async function revoke(id: number): Promise<void> {
    await revokeInvitation(id);
    if (newest?.id === id) setNewest(undefined);
    reload();
  }

  if (!localAccounts) return null;
  return (
    <Card as="section" aria-label="Invitations">
      <CardHeader title="Invitations">
        {data && <span className="text-sm text-muted">{data.total} open</span>}
      </CardHeader>
      <div className="grid gap-4 p-4 sm:p-5">
        <p className="text-sm text-muted">
          {isPrivate ? 'This forum is private, so signing up needs an invitation. ' : ''}
          You get a link to pass on{hasMail && ', and it is mailed if you give an address'}.
        </p>
        <OneLineForm
          form={form}
          {...form.field('email')}
          type="email"
          label="E-mail address (optional)"
          action="Create Invitation"
        />
        {newest && (
          <SecretBox
            key={newest.id}
            label="Invitation link"
            hint={`${newest.isMailed ? 'A mail with it is on its way. ' : ''}It is not shown again.`}
            value={newest.url}
          />
        )}
      </div>
      {!data && Boolean(error) && (
        <LoadFailure title="Failed to load invitations" error={error} onRetry={reload} />
      )}
      <ul>
        {data?.items.map((invitation) => (
          <RevocableRow
            key={invitation.id}
            kind="Invitation"
            name={invitation.email ?? `Invitation ${invitation.id}`}
            revoke={() => revoke(invitation.id)}
          >
            {describeExpiry(invitation)}
          </RevocableRow>
        ))}
      </ul>
    </Card>
  );
}
