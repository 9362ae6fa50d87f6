import EditorJS from '@editorjs/editorjs';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { openBlocks } from './editor-js';

class Field {
  static isReadOnlySupported = true;

  render() {
    const root = document.createElement('div');
    root.innerHTML = '<div contenteditable="true"><p>a</p></div>';
    return root;
  }

  save() {
    return {};
  }
}

/**
 * Editor.js without our workarounds. If a new version no longer shows a fault, remove its
 * workaround.
 */
async function openPlain(holder, tools, defaultBlock) {
  const editor = new EditorJS({ holder, tools, defaultBlock, readOnly: true, logLevel: 'ERROR' });
  await editor.isReady;
  return {
    insert: (index, types) =>
      editor.blocks.insertMany(
        types.map((type) => ({ type })),
        index,
      ),
    remove: (index) => editor.blocks.delete(index),
  };
}

const idle = () => new Promise((resolve) => requestIdleCallback(resolve));

beforeEach(() => {
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  Range.prototype.getBoundingClientRect = () => ({ top: 0, bottom: 0 });
  document.body.innerHTML = '<p>Elsewhere</p><div></div>';
});

describe.each([
  ['as it comes', openPlain, true],
  ['as it is opened here', openBlocks, false],
])('Editor.js %s', (_, open, hasFault) => {
  const selectElsewhere = () => getSelection().selectAllChildren(document.body.firstChild);
  const isSelectionLost = () => getSelection().toString() !== 'Elsewhere';
  const isBlockSelected = () => document.querySelector('.ce-block--selected') !== null;

  async function start() {
    const blocks = await open(document.body.lastChild, { field: Field }, 'field');
    blocks.insert(1, ['field', 'field']);
    await idle();
    return { blocks, lines: document.querySelectorAll('[contenteditable] p') };
  }

  it(`clears the page's selection as it starts: ${hasFault}`, async () => {
    selectElsewhere();
    await start();
    expect(isSelectionLost()).toBe(hasFault);
  });

  it(`moves the caret when a block is removed: ${hasFault}`, async () => {
    const { blocks } = await start();
    selectElsewhere();
    blocks.remove(0);
    expect(isSelectionLost()).toBe(hasFault);
  });

  it(`writes into a block's paragraphs: ${hasFault}`, async () => {
    const { lines } = await start();
    expect([...lines].map((line) => line.hasAttributes())).toEqual([hasFault, hasFault, hasFault]);
  });

  it(`selects whole blocks on Ctrl+A: ${hasFault}`, async () => {
    const { lines } = await start();
    lines[1].dispatchEvent(
      new KeyboardEvent('keydown', { ctrlKey: true, keyCode: 65, bubbles: true }),
    );
    expect(isBlockSelected()).toBe(hasFault);
  });

  it(`selects whole blocks on a drag: ${hasFault}`, async () => {
    const { lines } = await start();
    lines[1].dispatchEvent(new MouseEvent('mousedown', { bubbles: true }));
    lines[2].dispatchEvent(new MouseEvent('mouseover', { bubbles: true, relatedTarget: lines[1] }));
    expect(isBlockSelected()).toBe(hasFault);
  });
});
