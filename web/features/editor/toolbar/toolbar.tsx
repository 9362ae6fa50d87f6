import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { IconButton } from '@web/ui/button';
import type { Action } from '../commands/commands';
import type { Status } from '../session/status';
import { BUTTONS, BUTTONS_IN_TABLE } from './buttons';

interface ToolbarProps {
  status: Status;
  isDisabled: boolean;
  onAction: (action: Action) => void;
  onLeave: () => void;
}

/** One stop for the Tab key; the arrow keys move between its buttons. */
export function Toolbar({ status, isDisabled, onAction, onLeave }: ToolbarProps): ReactElement {
  const [visited, setVisited] = useState(0);
  const buttons = status.formats.includes('table') ? BUTTONS_IN_TABLE : BUTTONS;
  const stop = Math.min(visited, buttons.length - 1);

  function move(event: KeyboardEvent): void {
    if (event.key === 'Escape') {
      // Else it would close the dialog around the editor.
      event.stopPropagation();
      onLeave();
    }
    const target = { ArrowLeft: stop - 1, ArrowRight: stop + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    [...event.currentTarget.querySelectorAll('button')].at(target % buttons.length)?.focus();
  }

  return (
    <div
      role="toolbar"
      aria-label="Formatting"
      aria-disabled={isDisabled}
      className="flex min-w-0 flex-1 max-sm:overflow-x-auto max-sm:mask-r-from-85% max-sm:pr-6 max-sm:aria-disabled:overflow-x-hidden sm:flex-wrap"
      onKeyDown={move}
      // A click must leave the selection, and a phone's keyboard, as they are.
      onMouseDown={(event) => event.preventDefault()}
    >
      {buttons.map(({ action, label, icon, key, isToggle }, index) => (
        <IconButton
          key={action}
          size="sm"
          icon={icon}
          label={label}
          title={key ? `${label} (Ctrl+${key})` : label}
          tabIndex={index === stop ? 0 : -1}
          disabled={isDisabled}
          aria-pressed={isToggle && status.formats.includes(action)}
          aria-disabled={
            (action === 'undo' && !status.canUndo) || (action === 'redo' && !status.canRedo)
          }
          className="-outline-offset-2 aria-disabled:opacity-40 aria-pressed:bg-accent-soft"
          onFocus={() => setVisited(index)}
          onClick={() => onAction(action)}
        />
      ))}
    </div>
  );
}
