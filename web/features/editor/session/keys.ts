import { chainCommands, selectAll } from 'prosemirror-commands';
import { keydownHandler } from 'prosemirror-keymap';
import type { Command } from 'prosemirror-state';
import type { EditorView } from 'prosemirror-view';
import { isInCode, selectCode, shiftCode, typeTab } from '../commands/code';
import type { Action } from '../commands/commands';
import { pressBackspace, pressDelete } from '../commands/delete';
import { breakLine, pressEnter } from '../commands/enter';
import { liftItems, listLevel, sinkItems } from '../commands/lists';
import { collapseSelection, moveAcrossBlocks, moveToEdge } from '../commands/move';
import { moveToCell } from '../commands/tables';
import type { Direction } from '../document/parts';
import { ProseTool } from '../tools/prose-tool';
import type { Controls } from './controls';

const SHORTCUTS: Record<string, Action> = {
  'Mod-b': 'bold',
  'Mod-i': 'italic',
  'Mod-e': 'inlineCode',
  'Mod-k': 'link',
  'Mod-]': 'indent',
  'Mod-[': 'outdent',
  'Mod-z': 'undo',
  'Mod-y': 'redo',
  'Shift-Mod-z': 'redo',
};

/**
 * Tab changes a list item's level only at the item's start. Elsewhere, or at the last level, it
 * moves the focus.
 */
function shiftItemAtStart(direction: Direction): Command {
  return (state, dispatch) => {
    if (state.selection.$from.parentOffset > 0) return false;
    if (direction === 1) return sinkItems(state, dispatch);
    return listLevel(state) > 1 && liftItems(state, dispatch);
  };
}

const TAB = chainCommands(typeTab, shiftCode(1), moveToCell(1), shiftItemAtStart(1));
const SHIFT_TAB = chainCommands(shiftCode(-1), moveToCell(-1), shiftItemAtStart(-1));

const EDITING: [keys: string[], command: Command][] = [
  [['Enter'], pressEnter],
  [['Shift-Enter'], breakLine],
  [['Backspace', 'Shift-Backspace', 'Mod-Backspace', 'Alt-Backspace'], pressBackspace],
  [['Delete', 'Mod-Delete', 'Alt-Delete'], pressDelete],
  [['Mod-a'], chainCommands(selectCode, selectAll)],
  [['Mod-Home', 'Meta-ArrowUp'], moveToEdge(-1)],
  [['Mod-End', 'Meta-ArrowDown'], moveToEdge(1)],
  [['Shift-Mod-Home', 'Shift-Meta-ArrowUp'], moveToEdge(-1, true)],
  [['Shift-Mod-End', 'Shift-Meta-ArrowDown'], moveToEdge(1, true)],
];

type Handlers = Partial<Record<string, () => void>>;

/** What each key does in one editor. */
export class Keys {
  /** After Esc, and for someone who is only tabbing through, Tab does not indent code. */
  private tabLeaves: 'afterEscape' | 'passingThrough' | null = null;
  private claimed: Handlers = {};
  private readonly keymap: ReturnType<typeof keydownHandler>;

  constructor(private readonly controls: Controls) {
    const always = (act: () => void) => (): boolean => {
      act();
      return true;
    };
    const bindings: Record<string, Command> = {
      'Mod-Enter': always(controls.submit),
      'Alt-F10': always(() => this.goToToolbar()),
      Tab: () => this.pressTab(TAB),
      'Shift-Tab': () => this.pressTab(SHIFT_TAB),
    };
    for (const [key, action] of Object.entries(SHORTCUTS)) {
      bindings[key] = always(() => controls.perform(action));
    }
    for (const [keys, command] of EDITING) {
      for (const key of keys) bindings[key] = () => controls.run(command);
    }
    this.keymap = keydownHandler(bindings);
  }

  /** Lets a list of suggestions handle these keys, until the returned function is called. */
  claim(handlers: Handlers): () => void {
    this.claimed = handlers;
    return () => (this.claimed = {});
  }

  /** Makes Tab indent code again, once the writer is editing rather than tabbing through. */
  resume(): void {
    this.tabLeaves = null;
  }

  /** Says whether the key was used. Then the dialog around the editor does not hear of it. */
  press(event: KeyboardEvent): boolean {
    if (event.isComposing) return false;
    const isUsed = this.use(event);
    if (isUsed) event.stopPropagation();
    return isUsed;
  }

  private use(event: KeyboardEvent): boolean {
    const { key, ctrlKey, metaKey, shiftKey } = event;
    if (!['Tab', 'Shift', 'Escape'].includes(key)) this.resume();
    const claim = ctrlKey || metaKey || shiftKey ? undefined : this.claimed[key];
    if (claim) {
      claim();
      return true;
    }
    if (key === 'Escape') return this.pressEscape();
    // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- the bindings use no view, and a block of code has none
    return this.keymap({} as EditorView, event) || this.pressArrow(event);
  }

  private pressEscape(): boolean {
    if (!isInCode(this.controls.state) || this.tabLeaves === 'afterEscape') return false;
    this.tabLeaves = 'afterEscape';
    return true;
  }

  private pressTab(command: Command): boolean {
    const leaves = this.tabLeaves !== null && isInCode(this.controls.state);
    if (!leaves && this.controls.run(command)) return true;
    this.tabLeaves = 'passingThrough';
    return false;
  }

  private pressArrow({ key, shiftKey: isExtending, metaKey }: KeyboardEvent): boolean {
    const { blocks, isWide, run, state } = this.controls;
    const view = blocks.focused()?.view;
    const prose = view instanceof ProseTool ? view : null;
    if (!key.startsWith('Arrow') || metaKey) return false;
    const isVertical = key === 'ArrowUp' || key === 'ArrowDown';
    const forward = isVertical ? 'ArrowDown' : prose?.isRightToLeft() ? 'ArrowLeft' : 'ArrowRight';
    const direction = key === forward ? 1 : -1;
    if (isWide && !isExtending) return run(collapseSelection(direction));

    const isOnOuterLine = (): boolean => {
      if (prose) return prose.isOnOuterLine(direction);
      const { parent, parentOffset } = state.selection.$head;
      const code = parent.textContent;
      return !(direction === 1 ? code.slice(parentOffset) : code.slice(0, parentOffset)).includes(
        '\n',
      );
    };
    return run(moveAcrossBlocks({ direction, isExtending, ...(isVertical && { isOnOuterLine }) }));
  }

  private goToToolbar(): void {
    this.controls.holder
      .closest('.rich-editor')
      ?.querySelector<HTMLElement>('[role=toolbar] [tabindex="0"]')
      ?.focus();
  }
}
