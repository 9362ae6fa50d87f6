import { can } from '@common/abilities';
import { DAY_MS } from '@common/durations';
import { LIMITS } from '@common/limits';
import { plural } from '@common/numbers';
import type { Author } from '@common/schemas/author';
import { banInputSchema, type Ban, type BanInput } from '@common/schemas/bans';
import { banMember } from '@web/data/api/moderation';
import { useUser } from '@web/data/session';
import { Refusal } from '@web/shared/forms/refusal';
import { SubmitActions } from '@web/shared/forms/submit-actions';
import { useForm } from '@web/shared/forms/use-form';
import { Warning } from '@web/shared/forms/warning';
import { Dialog } from '@web/ui/dialog';
import { CheckboxField, SelectField, TextAreaField } from '@web/ui/fields';
import { formatMoment } from '@web/ui/format';
import type { ReactElement } from 'react';

const LENGTHS_IN_DAYS = [1, 3, 7, 30, 90, 365];

/** `length` is a number of days, `endless`, or `same` to keep a running ban's end. */
function endOf(length: string): BanInput['until'] {
  if (length === 'same') return undefined;
  return length === 'endless' ? null : new Date(Date.now() + Number(length) * DAY_MS).toISOString();
}

interface BanDialogProps {
  member: Author;
  /** The member's running ban, which the dialog then changes. */
  ban?: Ban | null;
  /** A newcomer with held writing, whom a moderator may purge too. */
  isSuspect?: boolean;
  defaultReason?: string;
  /** Ticks the purge, for a viewer who may purge. */
  defaultPurge?: boolean;
  onBanned: () => void;
  onClose: () => void;
}

export function BanDialog({
  member,
  ban,
  isSuspect = false,
  defaultReason = '',
  defaultPurge = false,
  onBanned,
  onClose,
}: BanDialogProps): ReactElement {
  const user = useUser();
  const mayPurge = can(user, 'member.purgeSuspect', { isSuspect });
  const form = useForm({
    schema: banInputSchema,
    defaultValues: {
      reason: ban?.reason ?? defaultReason,
      length: ban?.until ? 'same' : 'endless',
      purge: defaultPurge && mayPurge,
    },
    toInput: ({ reason, length, purge }) => ({
      // A caller that knows of no ban may be wrong, and a blank field must not clear its reason.
      reason: ban || reason ? reason : undefined,
      until: endOf(length),
      purge,
    }),
    send: (input) => banMember(member.id, input).then(onBanned).then(onClose),
    success: `@${member.username} is banned`,
    failure: 'Operation failed',
  });
  const plainAction = ban ? 'Change Ban' : 'Ban';

  return (
    <Dialog
      title={`${ban ? 'Change the Ban on' : 'Ban'} @${member.username}`}
      description={`${ban ? 'They' : 'They are signed out at once. They'} cannot sign in, or sign up again with their e-mail address, until the ban ends.`}
      size="sm"
      onClose={onClose}
    >
      <form onSubmit={form.onSubmit}>
        <div className="space-y-4">
          {member.role !== 'member' && (
            <Warning>
              {member.id === user?.id
                ? 'This is your own account. You lose your'
                : 'They lose their'}{' '}
              role as {member.role}, and lifting the ban does not give it back.
            </Warning>
          )}
          <TextAreaField
            data-autofocus
            label="Reason"
            hint="Optional. They see it when they try to sign in."
            rows={2}
            {...form.field('reason')}
          />
          <SelectField label="Length" {...form.field('length')}>
            {ban?.until && <option value="same">Until {formatMoment(ban.until)}</option>}
            <option value="endless">Until it is lifted</option>
            {LENGTHS_IN_DAYS.map((days) => (
              <option key={days} value={days}>
                {plural(days, 'day')} from now
              </option>
            ))}
          </SelectField>
          {mayPurge && (
            <CheckboxField
              label="Also remove everything they wrote"
              hint={`Their posts, replies, likes and flags go, and their profile is cleared. Only the posts can be restored, for ${LIMITS.restoreDays} days.`}
              {...form.register('purge')}
            />
          )}
          <Refusal message={form.refusal} />
        </div>
        <SubmitActions form={form} onCancel={onClose} variant="danger" ignoresSecondClick>
          {form.values.purge ? 'Ban and Purge' : plainAction}
        </SubmitActions>
      </form>
    </Dialog>
  );
}
