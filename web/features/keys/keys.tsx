import { lazyDialog } from '@web/ui/lazy-named';
import { useEffect, type ReactElement } from 'react';
import { showKeysHelp, useIsKeysHelpOpen, useKeysChoice } from './keys-state';
import { stepFocus } from './step-focus';

const KeysDialog = lazyDialog('KeysDialog', () => import('./keys-dialog'));

/** Where a key means something else. */
const TAKES_KEYS = 'input, textarea, select, [contenteditable], [role=menu], [role=listbox]';

function focusSearch(): void {
  const boxes = [...document.querySelectorAll<HTMLInputElement>('[role=search] input')];
  const box = boxes.find(({ offsetParent }) => offsetParent !== null);
  box?.focus();
  box?.select();
}

const ACTIONS: Record<string, (() => void) | undefined> = {
  j: () => stepFocus(1),
  k: () => stepFocus(-1),
  '/': focusSearch,
  '?': () => showKeysHelp(true),
};

/** A keyboard with no Latin letters has j and k where an English one does. */
function keyOf({ key, code }: KeyboardEvent): string {
  return /^\P{ASCII}$/u.test(key) && code.startsWith('Key') ? code.slice(3).toLowerCase() : key;
}

function onKeyDown(event: KeyboardEvent): void {
  const { target, ctrlKey, altKey, metaKey } = event;
  const isChord = metaKey || ((ctrlKey || altKey) && !event.getModifierState('AltGraph'));
  const isTaken = target instanceof Element && target.closest(TAKES_KEYS) !== null;
  const action = ACTIONS[keyOf(event)];
  if (!action || isChord || isTaken || document.querySelector('[role=dialog]')) return;
  event.preventDefault();
  action();
}

/** The single keys that work on every page, and the dialog that lists them. */
export function Keys(): ReactElement | null {
  const isOn = useKeysChoice() === 'on';
  const isHelpOpen = useIsKeysHelpOpen();
  useEffect(() => {
    if (!isOn) return;
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [isOn]);
  return isHelpOpen ? <KeysDialog onClose={() => showKeysHelp(false)} /> : null;
}
