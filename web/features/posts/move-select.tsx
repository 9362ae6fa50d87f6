import { can } from '@common/abilities';
import type { Post } from '@common/schemas/posts';
import type { User } from '@common/schemas/users';
import { useSections } from '@web/data/api/use-sections';
import { sectionLabel, type SectionPlace } from '@web/features/sections/section-tree';
import { SelectField } from '@web/ui/fields';
import type { ReactElement } from 'react';

interface MoveSelectProps {
  post: Post;
  user: User;
  value: number;
  onChange: (sectionId: number) => void;
}

/** Offers the post's own section, and those that the member may move it to. */
export function MoveSelect({ post, user, value, onChange }: MoveSelectProps): ReactElement {
  const sections = useSections();
  const options = sections
    ?.flatMap((main): SectionPlace[] => [
      { main },
      ...main.subsections.map((sub) => ({ main, sub })),
    ])
    .map((place) => ({ section: place.sub ?? place.main, label: sectionLabel(place) }))
    .filter(
      ({ section }) => section.id === post.sectionId || can(user, 'post.create', section),
    ) ?? [{ section: post.section, label: post.section.name }];
  return (
    <SelectField
      label="Section"
      value={value}
      onChange={(event) => onChange(Number(event.target.value))}
    >
      {options.map(({ section, label }) => (
        <option key={section.id} value={section.id}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}
