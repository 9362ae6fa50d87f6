import { useId, useLayoutEffect, useState, type CSSProperties, type ReactElement } from 'react';
import type { Author } from '@common/schemas/author';
import { Avatar } from '@web/ui/avatar';
import type { Keys } from './session/keys';
import type { Mention } from './session/status';
import { useMemberSearch } from './use-member-search';

const WIDTH_PX = 256;

interface MentionListProps {
  mention: Mention;
  keys: Keys;
  participants?: () => Author[];
  onPick: (username: string) => void;
}

/** Under the `@`, and within the editor's width. */
function positionOf({ corner: at, field }: Mention): CSSProperties {
  const frame = (field.closest('.rich-editor') ?? field).getBoundingClientRect();
  const left = Math.max(0, Math.min(at.left, frame.right - WIDTH_PX) - frame.left);
  return { left, top: at.bottom - frame.top + 4, width: WIDTH_PX };
}

/** Suggests members for the name being typed. The focus stays in the text. */
export function MentionList(props: MentionListProps): ReactElement | null {
  const { mention, keys, participants = () => [], onPick } = props;
  const [inThread] = useState(participants);
  const id = useId();
  const found = useMemberSearch(mention.query, inThread);
  const [isDismissed, setIsDismissed] = useState(false);
  const [chosenId, setChosenId] = useState<number>();
  const members = isDismissed ? [] : found;
  const chosen = members.find((member) => member.id === chosenId) ?? members[0];
  const { field } = mention;

  // Before the list is painted, or an Enter that follows at once would start a new line.
  useLayoutEffect(() => {
    if (!chosen) return;
    const step = (by: number): void =>
      setChosenId(members.at((members.indexOf(chosen) + by) % members.length)?.id);
    const pick = (): void => onPick(chosen.username);
    const release = keys.claim({
      ArrowDown: () => step(1),
      ArrowUp: () => step(-1),
      Enter: pick,
      Tab: pick,
      Escape: () => setIsDismissed(true),
    });
    field.setAttribute('aria-controls', id);
    field.setAttribute('aria-activedescendant', `${id}-${chosen.id}`);
    return () => {
      release();
      field.removeAttribute('aria-controls');
      field.removeAttribute('aria-activedescendant');
    };
  });

  if (!chosen) return null;
  return (
    <ul
      id={id}
      role="listbox"
      aria-label="Members"
      style={positionOf(mention)}
      className="absolute z-20 rounded-lg border bg-raised p-1 text-sm shadow-lg"
      onMouseDown={(event) => event.preventDefault()}
    >
      {members.map((member) => (
        <li
          key={member.id}
          id={`${id}-${member.id}`}
          role="option"
          aria-selected={member === chosen}
          className="flex cursor-pointer items-center gap-2 rounded-md px-2 py-1.5 hover:bg-sunken aria-selected:bg-accent-soft"
          onClick={() => onPick(member.username)}
        >
          <Avatar member={member} size="xs" />
          <span className="truncate font-medium">@{member.username}</span>
          <span className="min-w-0 flex-1 truncate text-xs text-muted">{member.title}</span>
        </li>
      ))}
    </ul>
  );
}
