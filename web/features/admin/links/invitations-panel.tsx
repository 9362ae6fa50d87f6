import { isolate } from '@common/direction';
import { createInvitationSchema, type NewInvitation } from '@common/schemas/invitations';
import { createInvitation, fetchInvitations, revokeInvitation } from '@web/data/api/invitations';
import { useSite } from '@web/data/site';
import { RevocableRow } from '@web/features/auth/revocable-row';
import { SecretBox } from '@web/features/auth/secret-box';
import { Refusal } from '@web/shared/forms/refusal';
import { useForm } from '@web/shared/forms/use-form';
import { PagedList, type ListHandle } from '@web/shared/lists/paged-list';
import { Button } from '@web/ui/button';
import { Card, CardHeader } from '@web/ui/card';
import { TextField } from '@web/ui/fields';
import { shortListOf } from '@web/ui/format';
import { useRef, useState, type ReactElement } from 'react';
import { GroupPicker } from '../groups/group-picker';
import { namesOf, stillExisting, useGroups } from '../groups/use-groups';
import { LinkFacts, NoLinks } from './link-facts';

const BLANK: { email: string; groupIds: number[] } = { email: '', groupIds: [] };

export function InvitationsPanel(): ReactElement {
  const { hasMail, isPrivate } = useSite();
  const groups = useGroups();
  const list = useRef<ListHandle>(null);
  const [newest, setNewest] = useState<NewInvitation>();
  const form = useForm({
    schema: createInvitationSchema,
    defaultValues: BLANK,
    toInput: ({ email, groupIds }) => ({
      email: email || null,
      groupIds: stillExisting(groupIds, groups),
    }),
    async send(input) {
      setNewest(await createInvitation(input));
      list.current?.reload();
    },
    failure: 'Operation failed',
    resetsOnSuccess: true,
  });

  async function revoke(id: number): Promise<void> {
    await revokeInvitation(id);
    if (newest?.id === id) setNewest(undefined);
  }

  return (
    <Card as="section" aria-label="Invitations">
      <CardHeader title="Invitations" />
      <div className="grid gap-4 border-b p-4 sm:p-5">
        <p className="text-sm text-muted">
          {isPrivate ? 'This forum is private, so signing up needs an invitation. ' : ''}
          You get a link to pass on{hasMail && ', and it is mailed if you give an address'}.
        </p>
        <form onSubmit={form.onSubmit} className="grid max-w-xl gap-4">
          <TextField
            label="E-mail address (optional)"
            type="email"
            autoComplete="off"
            {...form.field('email')}
          />
          {groups.data?.length !== 0 && (
            <GroupPicker
              label="Groups that they join (optional)"
              groups={groups}
              chosen={form.values.groupIds}
              onChange={(chosen) => form.setValue('groupIds', chosen)}
            />
          )}
          <Refusal message={form.refusal} />
          <Button
            type="submit"
            variant="primary"
            isBusy={form.isBusy}
            className="justify-self-start"
          >
            Create Invitation
          </Button>
        </form>
        {newest && (
          <SecretBox
            key={newest.id}
            label="Invitation link"
            hint={`${newest.isMailed ? 'A mail with it is on its way. ' : ''}It is not shown again.`}
            value={newest.url}
          />
        )}
      </div>
      <PagedList
        ref={list}
        name="links"
        selection="invitations"
        read={fetchInvitations}
        failure="Failed to load invitations"
        empty={<NoLinks>No open invitations</NoLinks>}
      >
        {(invitation, reload) => {
          const names = namesOf(invitation.groupIds, groups.data ?? []);
          return (
            <RevocableRow
              kind="Invitation"
              name={invitation.email ?? `Invitation ${invitation.id}`}
              revoke={() => revoke(invitation.id).then(reload)}
            >
              {names.length > 0 && `Joins ${shortListOf(names.map(isolate), 'group')} · `}
              <LinkFacts link={invitation} />
            </RevocableRow>
          );
        }}
      </PagedList>
    </Card>
  );
}
