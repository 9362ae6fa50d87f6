import { EXPERIENCE_OPTIONS, USERNAME_LOCKED, USERNAME_RULE } from '@common/accounts';
import { updateProfileSchema, type UpdateProfileInput, type User } from '@common/schemas/users';
import { updateProfile } from '@web/data/api/users';
import { useDraft } from '@web/features/drafts/use-draft';
import { useForm } from '@web/shared/forms/use-form';
import { Badge } from '@web/ui/badge';
import { Button } from '@web/ui/button';
import { SelectField, TextAreaField, TextField } from '@web/ui/fields';
import type { ChangeEvent, ReactElement } from 'react';
import { FormCard } from '@web/shared/forms/form-card';

type FieldName = Exclude<keyof UpdateProfileInput, 'profileImageUrl'>;

type Edits = Partial<Record<FieldName, string>>;

interface Binding {
  name: FieldName;
  value: string;
  error: string | undefined;
  onChange: (event: ChangeEvent<{ value: string }>) => void;
}

export function ProfileForm({ user }: { user: User }): ReactElement {
  // Only what was edited is kept and sent, so a change made in another tab is not undone.
  const [kept, draft] = useDraft<Edits>(user.id, 'profile', {});
  const isLocked = user.usernameChangeCount > 0;
  const edits = isLocked ? { ...kept, username: undefined } : kept;

  async function save(input: UpdateProfileInput): Promise<void> {
    await updateProfile(input);
    // What was typed while this was on its way is still to be saved.
    const later = Object.entries(draft.read()).filter(
      ([name, value]) => value !== kept[name as FieldName],
    );
    draft.clear();
    draft.update(Object.fromEntries(later));
  }

  const form = useForm({
    schema: updateProfileSchema,
    values: edits,
    toInput: (fields) => ({ ...fields, username: fields.username?.trim() }) as UpdateProfileInput,
    send: save,
    success: 'Profile updated successfully',
    failure: 'Failed to update profile',
  });

  // In place of `form.field`: what is typed goes to the draft, which the form follows.
  const bind = (name: FieldName): Binding => ({
    name,
    value: edits[name] ?? user[name] ?? '',
    error: form.errors[name],
    onChange: ({ target: { value } }) =>
      draft.update({ [name]: value === (user[name] ?? '') ? undefined : value }),
  });
  function cancel(): void {
    draft.clear();
    form.clearErrors();
  }
  const isChanged = (Object.keys(edits) as FieldName[]).some(
    (name) => bind(name).value !== (user[name] ?? ''),
  );

  return (
    <FormCard
      title="Edit Profile"
      status={isChanged && <Badge tone="warning">Unsaved changes</Badge>}
      form={form}
      action="Save Changes"
      otherAction={<Button onClick={cancel}>Cancel</Button>}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          {...bind('username')}
          label="Username"
          required
          disabled={isLocked}
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          hint={isLocked ? USERNAME_LOCKED : `${USERNAME_RULE}. You can change it only once.`}
          className="sm:col-span-2"
        />
        <TextField {...bind('firstName')} label="First name" autoComplete="given-name" />
        <TextField {...bind('lastName')} label="Last name" autoComplete="family-name" />
        <TextField
          {...bind('title')}
          label="Professional title"
          autoComplete="organization-title"
        />
        <TextField {...bind('selfAppointedTitle')} label="Self-appointed title" />
        <TextField {...bind('location')} label="Location" />
        <SelectField {...bind('experience')} label="Years of experience">
          <option value="">Not given</option>
          {EXPERIENCE_OPTIONS.map((option) => (
            <option key={option} value={option}>
              {option} years
            </option>
          ))}
        </SelectField>
      </div>
      <TextAreaField {...bind('bio')} label="Bio" rows={3} />
      <TextField
        {...bind('expertise')}
        label="Areas of expertise"
        hint="For example: HMI design, OPC UA, historians"
      />
    </FormCard>
  );
}
