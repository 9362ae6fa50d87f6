import { isolate } from '@common/direction';
import { foldName } from '@common/names';
import { plural } from '@common/numbers';
import { tagRenameSchema, type CountedTag } from '@common/schemas/tags';
import { fetchTagNamed, mergeTag, renameTag } from '@web/data/api/tags';
import { TagsField } from '@web/features/posts/tags-field';
import { parseTags } from '@web/features/posts/tags-text';
import { Refusal } from '@web/shared/forms/refusal';
import { SubmitActions } from '@web/shared/forms/submit-actions';
import { useConfirmation, type Question } from '@web/shared/forms/use-confirmation';
import { useForm } from '@web/shared/forms/use-form';
import { Dialog } from '@web/ui/dialog';
import { toastSuccess } from '@web/ui/toast';
import type { ReactElement } from 'react';

const hashtag = (name: string): string => isolate(`#${name}`);

function mergeQuestion(tag: CountedTag, into: CountedTag): Question {
  return {
    title: 'Merge Tags',
    message: `${hashtag(into.name)} is already on ${plural(into.postCount, 'post')}. It will replace ${hashtag(tag.name)} on ${plural(tag.postCount, 'post')}. This cannot be undone.`,
    confirmLabel: 'Merge',
  };
}

function takeOverQuestion(name: string, owner: CountedTag): Question {
  return {
    title: 'Take Over an Old Name',
    message: `${hashtag(name)} is an old name of ${hashtag(owner.name)}. Links to it will lead to this tag instead.`,
    confirmLabel: 'Rename',
  };
}

interface RetagDialogProps {
  tag: CountedTag;
  onSaved: () => void;
  onClose: () => void;
}

/** Renames a tag or, given the name of another, merges it into that one. */
export function RetagDialog({ tag, onSaved, onClose }: RetagDialogProps): ReactElement {
  const { ask, dialog } = useConfirmation();

  async function send({ name }: { name: string }): Promise<void> {
    if (name === tag.name) {
      onClose();
      return;
    }
    const found = await fetchTagNamed(name);
    const other = found?.id === tag.id ? undefined : found;
    if (other && foldName(other.name) === foldName(name)) {
      if (!(await ask(mergeQuestion(tag, other)))) return;
      await mergeTag(tag.id, other.id);
      toastSuccess('Tags merged successfully');
    } else {
      if (other && !(await ask(takeOverQuestion(name, other)))) return;
      await renameTag(tag.id, name);
      toastSuccess('Tag renamed successfully');
    }
    onSaved();
    onClose();
  }

  const form = useForm({
    schema: tagRenameSchema,
    defaultValues: { name: tag.name },
    toInput: ({ name }) => ({ name: parseTags(name).join(', ') }),
    send,
    failure: 'Failed to change the tag',
  });

  return (
    <Dialog
      title={`Rename or Merge ${hashtag(tag.name)}`}
      description="Links to the old name keep working, and whoever types it gets the new one."
      onClose={onClose}
    >
      <form onSubmit={form.onSubmit} className="space-y-4">
        <TagsField
          name="name"
          label="New name"
          hint="Give the name of another tag to merge the two."
          insteadOf={tag.name}
          value={form.values.name}
          error={form.errors.name}
          onChange={(name) => form.setValue('name', name)}
        />
        <Refusal message={form.refusal} />
        <SubmitActions form={form} onCancel={onClose}>
          Save
        </SubmitActions>
      </form>
      {dialog}
    </Dialog>
  );
}
