import { pressArrow } from '../commands/arrows';
import { pressBackspace } from '../commands/backspace';
import type { Action } from '../commands/commands';
import { pressEnter } from '../commands/enter';
import { shiftItemAtStart } from '../commands/indent';
import { deleteSelectedBlocks } from '../commands/insert';
import { moveToCell } from '../commands/table';
import type { Controls } from './controls';

const SHORTCUTS: Record<string, Action> = {
  b: 'bold',
  i: 'italic',
  e: 'inlineCode',
  k: 'link',
  ']': 'indent',
  '[': 'outdent',
  z: 'undo',
  y: 'redo',
  'shift+z': 'redo',
};

let claimed: Partial<Record<string, () => void>> = {};

/** Lends keys to a list of suggestions, until the returned function is called. */
export function claimKeys(handlers: typeof claimed): () => void {
  claimed = handlers;
  return () => (claimed = {});
}

/**
 * Editor.js listens on the whole document, and pulls the focus back when Tab or an arrow is
 * pressed elsewhere. It knows keys by `keyCode`, which nothing else on the page reads.
 */
function hideFromEditorJs(event: KeyboardEvent): void {
  Object.defineProperty(event, 'keyCode', { value: 0, configurable: true });
  if (event.code === 'Slash')
    Object.defineProperty(event, 'code', { value: '', configurable: true });
}

function take(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/** AltGr, with which many layouts type [ and ], arrives as Ctrl+Alt. */
function isCommand(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey) && !event.altKey;
}

function shortcutOf({ key, code, shiftKey }: KeyboardEvent): Action | undefined {
  // On a layout with no Latin letters the key's place stands in for its letter.
  const name = key.charCodeAt(0) > 0x7f ? code.replace('Key', '') : key;
  return SHORTCUTS[`${shiftKey ? 'shift+' : ''}${name.toLowerCase()}`];
}

function onSelectedBlocks(event: KeyboardEvent, { change }: Controls): void {
  const isDeleting = ['Backspace', 'Delete', 'Enter'].includes(event.key);
  if (!isDeleting && (event.key.length > 1 || isCommand(event))) return;
  change(deleteSelectedBlocks);
  event.stopPropagation();
  if (isDeleting) event.preventDefault();
}

function inField(event: KeyboardEvent, { holder, list, change, endStep }: Controls): void {
  const direction = event.shiftKey ? -1 : 1;
  list.announceCurrent();
  switch (event.key) {
    case 'Enter':
      take(event);
      change(() => pressEnter(list, event.shiftKey));
      break;
    case 'Tab':
      // Each of these runs out, at the last cell or the deepest level, and then Tab moves on.
      event.stopPropagation();
      endStep();
      if (
        list.current().field.isContentEditable &&
        (moveToCell(direction) || shiftItemAtStart(direction))
      ) {
        event.preventDefault();
      }
      break;
    case 'Backspace':
      if (pressBackspace(list)) take(event);
      break;
    case 'ArrowUp':
    case 'ArrowDown': {
      const isPlain = !event.shiftKey && !event.altKey && !isCommand(event);
      if (isPlain && pressArrow(list, event.key === 'ArrowUp' ? -1 : 1)) take(event);
      break;
    }
    case 'F10':
      // Tab would pass through the blocks above, and the last one visited would be formatted.
      if (!event.altKey) break;
      take(event);
      holder
        .closest('.rich-editor')
        ?.querySelector<HTMLElement>('[role=toolbar] [tabindex="0"]')
        ?.focus();
      break;
    case 'ArrowLeft':
    case 'ArrowRight':
      // Editor.js would jump to the next block instead of collapsing the selection.
      if (getSelection()?.isCollapsed === false) event.stopPropagation();
      break;
    case ' ':
      endStep();
      break;
    case '/':
      // Editor.js would open its menu, which swallows the rest of a tag path.
      event.stopPropagation();
  }
}

/** Sees every key on the page before Editor.js does. */
export function handleKey(event: KeyboardEvent, controls: Controls): void {
  const { holder, list, perform, submit } = controls;
  const hasBlocksSelected = holder.querySelector('.ce-block--selected') !== null;
  const target = event.target instanceof Element ? event.target : null;
  const isOnPage = target === document.body;
  if (!holder.contains(target) && !(hasBlocksSelected && isOnPage)) {
    if (
      !target?.closest('.codex-editor') &&
      !(isOnPage && document.querySelector('.ce-block--selected'))
    ) {
      hideFromEditorJs(event);
    }
    return;
  }

  const shortcut = isCommand(event) ? shortcutOf(event) : undefined;
  const claim = isCommand(event) || event.shiftKey ? undefined : claimed[event.key];
  if (event.isComposing) event.stopPropagation();
  else if (claim) {
    take(event);
    claim();
  } else if (isCommand(event) && event.key === 'Enter') {
    take(event);
    submit();
  } else if (shortcut) {
    take(event);
    perform(shortcut);
  } else if (hasBlocksSelected && event.key !== 'Tab') onSelectedBlocks(event, controls);
  else if (list.hasFocus()) inField(event, controls);
  else hideFromEditorJs(event);
}
