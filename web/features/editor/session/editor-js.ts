import EditorJS, { type EditorConfig, type LogLevels } from '@editorjs/editorjs';

// Everything that works around Editor.js is here, and is written for the version that package.json
// pins. editor-js.test.ts shows each fault with and without its remedy.

/** Editor.js's list of blocks. */
export interface Blocks {
  insert: (index: number, types: string[]) => void;
  remove: (index: number) => void;
  destroy: () => void;
}

/** Editor.js clears the page's selection as it starts, under someone typing in another field. */
async function sparingSelection(starting: Promise<void>): Promise<void> {
  const selection = getSelection() ?? {};
  Object.assign(selection, { removeAllRanges: () => undefined });
  await starting.finally(() => Reflect.deleteProperty(selection, 'removeAllRanges'));
}

function shield(block: HTMLElement): void {
  // On each change Editor.js marks every paragraph in a block's fields, and when a block is removed
  // it moves the caret into one. To prevent both, it is given a dummy field that cannot take the
  // focus.
  const decoy = [Object.assign(document.createElement('input'), { focus: () => undefined })];
  Object.assign(block, { querySelectorAll: () => decoy });

  // Dragging out of a block, and Ctrl+A, would select whole blocks.
  block.addEventListener('mousedown', (event) => event.stopPropagation());
  block.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey) event.stopPropagation();
  });
}

/** Starts Editor.js with one block. */
export async function openBlocks(
  holder: HTMLElement,
  tools: NonNullable<EditorConfig['tools']>,
  firstType: string,
): Promise<Blocks> {
  const editor = new EditorJS({
    holder,
    tools,
    // This turns off Editor.js's own keys, menus and pasting, which work on whole blocks. The tools
    // stay editable.
    readOnly: true,
    minHeight: 0,
    // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- Editor.js ships the enum as a type only
    logLevel: 'ERROR' as LogLevels,
  });
  await sparingSelection(editor.isReady);

  const blocks: Blocks = {
    insert(index, types) {
      const added = editor.blocks.insertMany(
        types.map((type) => ({ type, data: {} })),
        index,
      );
      for (const block of added) shield(block.holder);
    },
    remove: (index) => editor.blocks.delete(index),
    destroy: () => editor.destroy(),
  };
  // The first block was made before the workarounds were in place, so it is replaced.
  blocks.insert(1, [firstType]);
  blocks.remove(0);
  return blocks;
}
