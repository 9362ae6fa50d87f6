import { LIMITS } from '@common/limits';
import { foldName } from '@common/names';
import { plural } from '@common/numbers';
import type { CountedTag } from '@common/schemas/tags';
import { fetchTags } from '@web/data/api/tags';
import { useTypeahead } from '@web/shared/typeahead/use-typeahead';
import { Field } from '@web/ui/fields';
import { formatCount } from '@web/ui/format';
import { clsx } from 'clsx';
import { useId, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { completeTag, parseTags, splitAtCaret } from './tags-text';

const MOST_SUGGESTED = 6;

async function suggest(search: string, signal: AbortSignal): Promise<CountedTag[]> {
  const limit = MOST_SUGGESTED + LIMITS.tagsPerPost;
  const { items } = await fetchTags({ search, sortBy: 'match', limit }, signal);
  // A program can make a tag that this field would cut in two.
  return items.filter(({ name, isLeaving }) => !isLeaving && parseTags(name)[0] === name);
}

const keepInView = (option: HTMLElement | null): void =>
  option?.scrollIntoView({ block: 'nearest' });

interface TagsFieldProps {
  label: string;
  hint: string;
  value: string;
  onChange: (value: string) => void;
  /** Makes it a field for one other name for this tag, with the focus in it. */
  insteadOf?: string;
  name?: string;
  error?: string;
  placeholder?: string;
  disabled?: boolean;
}

/**
 * A plain text box that suggests tags for the one at the caret. They take the place of its hint,
 * so they cover nothing and move nothing. Enter takes one only after an arrow key has chosen it.
 * It is no combobox, whose choice would be its whole value: a live region tells of the list.
 */
export function TagsField({
  label,
  hint,
  value,
  onChange,
  insteadOf,
  error,
  ...rest
}: TagsFieldProps): ReactElement {
  const [listId, hintId] = [useId(), useId()];
  const input = useRef<HTMLInputElement>(null);
  /** Null while nothing is to be suggested. */
  const [caret, setCaret] = useState<number | null>(null);
  const [activeId, setActiveId] = useState<number>();

  const { before, typed, after } = splitAtCaret(value, caret ?? 0);
  const taken = parseTags(insteadOf ?? before + after).map(foldName);
  const suggestions = (useTypeahead(caret !== null && typed ? typed : null, suggest) ?? [])
    .filter(({ name }) => !taken.includes(foldName(name)))
    .slice(0, MOST_SUGGESTED);
  const active = suggestions.find(({ id }) => id === activeId);
  const isOpen = suggestions.length > 0;

  function suggestAt(place: number | null): void {
    setCaret(place);
    setActiveId(undefined);
  }

  function choose({ name }: CountedTag): void {
    const done = insteadOf
      ? { text: name, caret: name.length }
      : completeTag(value, caret ?? 0, name);
    // The caret can be placed only once the text is there.
    flushSync(() => onChange(done.text));
    input.current?.setSelectionRange(done.caret, done.caret);
    if (done.caret === done.text.length) input.current?.scrollTo(input.current.scrollWidth, 0);
    suggestAt(null);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    // The keys then belong to the input method's own candidates.
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter' && active) choose(active);
    else if (event.key === 'Escape' && isOpen) suggestAt(null);
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      const stops = [undefined, ...suggestions];
      const step = event.key === 'ArrowDown' ? 1 : -1;
      setCaret(event.currentTarget.selectionStart);
      setActiveId(stops.at((stops.indexOf(active) + step) % stops.length)?.id);
    } else return;
    event.preventDefault();
  }

  return (
    <Field label={label} error={error}>
      {(control) => (
        <>
          <input
            {...control}
            {...rest}
            ref={input}
            dir="auto"
            data-autofocus={insteadOf === undefined ? undefined : true}
            aria-describedby={control['aria-describedby'] ?? hintId}
            aria-autocomplete="list"
            aria-haspopup="listbox"
            aria-controls={isOpen ? listId : undefined}
            aria-activedescendant={active && `${listId}-${active.id}`}
            autoComplete="off"
            spellCheck={false}
            value={value}
            onChange={({ target }) => {
              onChange(target.value);
              suggestAt(target.selectionStart);
            }}
            onSelect={({ currentTarget: { selectionStart } }) => {
              if (caret !== null && caret !== selectionStart) suggestAt(selectionStart);
            }}
            onKeyDown={onKeyDown}
            onBlur={() => suggestAt(null)}
            className="control"
          />
          <div className="relative mt-1.5 min-h-7">
            <p id={hintId} className={clsx('text-xs text-muted', isOpen && 'invisible')}>
              {hint}
            </p>
            {isOpen && (
              <div
                id={listId}
                role="listbox"
                aria-label="Suggestions"
                // The box keeps the focus: losing it would close the list before the click lands.
                onMouseDown={(event) => event.preventDefault()}
                className="absolute inset-x-0 top-0 flex h-7 flex-wrap gap-1.5 overflow-hidden"
              >
                {suggestions.map((tag) => (
                  <div
                    key={tag.id}
                    id={`${listId}-${tag.id}`}
                    ref={tag === active ? keepInView : undefined}
                    role="option"
                    aria-selected={tag === active}
                    onClick={() => choose(tag)}
                    className="flex h-7 max-w-full cursor-pointer items-center gap-1.5 rounded-full border border-line-strong px-2.5 text-sm -outline-offset-2 outline-accent hover:bg-sunken aria-selected:bg-accent-soft aria-selected:outline-2"
                  >
                    <bdi className="truncate">{tag.name}</bdi>
                    <span aria-hidden className="text-xs text-muted tabular-nums">
                      {formatCount(tag.postCount)}
                    </span>
                    <span className="sr-only">on {plural(tag.postCount, 'post')}</span>
                  </div>
                ))}
              </div>
            )}
            <span aria-live="polite" className="sr-only">
              {isOpen && `${plural(suggestions.length, 'suggestion')}. Press Down to choose one.`}
            </span>
          </div>
        </>
      )}
    </Field>
  );
}
