import { directionOf } from '@common/direction';
import { groupBy } from '@common/group-by';
import { PrivateMark } from '@web/features/sections/privacy';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { Suggestion } from './suggestions';

interface SuggestionListProps {
  /** An option's id is this, a dash and its place in the list. */
  id: string;
  suggestions: Suggestion[];
  active: Suggestion | undefined;
  onChoose: (suggestion: Suggestion) => void;
}

const keepInView = (option: HTMLElement | null): void =>
  option?.scrollIntoView({ block: 'nearest' });

export function SuggestionList({
  id,
  suggestions,
  active,
  onChoose,
}: SuggestionListProps): ReactElement {
  const groups = [...groupBy(suggestions, ({ group }) => group)];

  function option(suggestion: Suggestion): ReactElement {
    const { icon: Icon, label, isSolved, post, path } = suggestion;
    return (
      <div
        key={path}
        id={`${id}-${suggestions.indexOf(suggestion)}`}
        ref={suggestion === active ? keepInView : undefined}
        role="option"
        aria-selected={suggestion === active}
        onClick={() => onChoose(suggestion)}
        className="flex cursor-pointer gap-2 rounded px-2 py-1.5 text-sm -outline-offset-2 outline-accent hover:bg-sunken aria-selected:bg-accent-soft aria-selected:outline-2"
      >
        <Icon
          aria-hidden
          className={clsx('mt-0.5 size-4 shrink-0', isSolved ? 'text-success' : 'text-muted')}
        />
        <span dir={directionOf(label)} className="line-clamp-2 wrap-anywhere">
          {label}
        </span>
        {isSolved && <span className="sr-only">(answered)</span>}
        <PrivateMark sectionId={post?.sectionId} className="mt-0.75 ml-auto" />
      </div>
    );
  }

  return (
    <div
      id={id}
      role="listbox"
      aria-label="Suggestions"
      // The box keeps the focus: losing it would close the list before the click lands.
      onMouseDown={(event) => event.preventDefault()}
      className="absolute inset-x-0 top-full z-50 mt-1 max-h-[70dvh] overflow-y-auto rounded-lg border bg-raised p-1 shadow-lg"
    >
      {groups.map(([group, own]) => (
        <div key={group} role="group" aria-label={group}>
          <div aria-hidden className="px-2 pt-1.5 pb-1 text-xs font-semibold text-muted">
            {group}
          </div>
          {own.map(option)}
        </div>
      ))}
    </div>
  );
}
