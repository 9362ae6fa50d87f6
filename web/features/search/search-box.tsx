import { clsx } from 'clsx';
import { Search, X } from 'lucide-react';
import { useCallback, useId, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useShallow } from 'zustand/react/shallow';
import { LIMITS } from '@common/limits';
import { useForum } from '@web/data/forum-store';
import { IconButton } from '@web/ui/button';
import { useFeedView } from '@web/shared/paths/use-feed-view';
import { SuggestionList } from './suggestion-list';
import { suggest } from './suggestions';
import { useSearchText } from './use-search-text';
import { useTypeahead } from '@web/shared/typeahead/use-typeahead';

interface SearchBoxProps {
  placeholder?: string;
  className?: string;
}

const SHORTEST_TEXT = 2;

/** Enter searches for the text as typed; the arrow keys go through the suggestions. */
export function SearchBox({
  placeholder = 'Search posts, tags, users...',
  className,
}: SearchBoxProps): ReactElement {
  const listId = useId();
  const input = useRef<HTMLInputElement>(null);
  const navigate = useNavigate();
  const { text, setText, submit, clear } = useSearchText();
  const [isOpen, setIsOpen] = useState(false);
  const [activePath, setActivePath] = useState<string>();

  const wanted = isOpen && text.trim().length >= SHORTEST_TEXT ? text.trim() : null;
  const view = useFeedView();
  const read = useCallback(
    (typed: string, signal: AbortSignal) => suggest(typed, view, signal),
    [view],
  );
  const found = useTypeahead(wanted, read) ?? [];
  const suggestions = useForum(
    useShallow(({ posts }) => found.filter(({ post }) => !post || post.id in posts)),
  );
  const activeAt = suggestions.findIndex(({ path }) => path === activePath);
  const active = suggestions[activeAt];

  function open(value: boolean): void {
    setIsOpen(value);
    setActivePath(undefined);
  }

  function go(path: string | undefined): void {
    open(false);
    if (path) void navigate(path);
    else submit();
  }

  function onKeyDown(event: KeyboardEvent): void {
    // The arrow keys then go through the input method's own candidates.
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape' && suggestions.length > 0) open(false);
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      // The arrow keys cycle through the suggestions and then back to the text box.
      const stops = suggestions.length + 1;
      const step = event.key === 'ArrowDown' ? 1 : stops - 1;
      setIsOpen(true);
      setActivePath(suggestions[(activeAt + step + stops) % stops]?.path);
    } else return;
    event.preventDefault();
  }

  return (
    <form
      role="search"
      className={clsx('relative', className)}
      onSubmit={(event) => {
        event.preventDefault();
        go(active?.path);
      }}
    >
      <Search
        aria-hidden
        className="pointer-events-none absolute top-2.5 left-3 size-4 text-muted"
      />
      <input
        ref={input}
        dir="auto"
        role="combobox"
        aria-label="Search"
        aria-autocomplete="list"
        aria-expanded={suggestions.length > 0}
        aria-controls={suggestions.length > 0 ? listId : undefined}
        aria-activedescendant={active && `${listId}-${activeAt}`}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        enterKeyHint="search"
        maxLength={LIMITS.searchLength}
        placeholder={placeholder}
        value={text}
        onChange={(event) => {
          setText(event.target.value);
          open(true);
        }}
        onKeyDown={onKeyDown}
        onBlur={() => open(false)}
        className={clsx('control pl-9', text && 'pr-9')}
      />
      {text && (
        <IconButton
          icon={X}
          label="Clear search"
          size="sm"
          className="absolute top-0.5 right-0.5"
          onClick={() => {
            clear();
            input.current?.focus();
          }}
        />
      )}
      {suggestions.length > 0 && (
        <SuggestionList
          id={listId}
          suggestions={suggestions}
          active={active}
          onChoose={({ path }) => go(path)}
        />
      )}
    </form>
  );
}
