import { can } from '@common/abilities';
import type { Post } from '@common/schemas/posts';
import type { User } from '@common/schemas/users';
import { useSections } from '@web/data/api/use-sections';
import { placesIn, sectionAt, sectionLabel } from '@web/features/sections/section-tree';
import { SelectField } from '@web/ui/fields';
import type { ReactElement } from 'react';
import { optionLabel, SECTION_GONE } from './option-label';

interface MoveSelectProps {
  post: Post;
  user: User;
  value: number;
  onChange: (sectionId: number) => void;
}

/** Offers the post's own section, and those that the member may move it to. */
export function MoveSelect({ post, user, value, onChange }: MoveSelectProps): ReactElement {
  const tree = useSections();
  const options = tree
    ? placesIn(tree).flatMap((place) => {
        const section = sectionAt(place);
        const { id, isPrivate } = section;
        const isOffered = id === post.sectionId || can(user, 'post.create', section);
        return isOffered ? { id, label: optionLabel(sectionLabel(place), { isPrivate }) } : [];
      })
    : [{ id: post.sectionId, label: post.section.name }];
  // A draft can outlast the right to post in the section that it names.
  const isGone = !options.some(({ id }) => id === value);
  return (
    <SelectField
      label="Section"
      value={value}
      error={isGone ? SECTION_GONE : null}
      onChange={(event) => onChange(Number(event.target.value))}
    >
      {isGone && (
        <option value={value} disabled>
          Choose a section
        </option>
      )}
      {options.map(({ id, label }) => (
        <option key={id} value={id}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}
