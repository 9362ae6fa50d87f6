import type EditorJS from '@editorjs/editorjs';
import { paragraph, type Block } from '../blocks/block';
import { htmlToBlocks } from '../blocks/to-blocks';
import { blocksToHtml } from '../blocks/to-html';
import { activeFormats, COMMANDS, type Action } from '../commands/commands';
import { insertAndGoOn } from '../commands/insert';
import { BlockList } from './block-list';
import type { Controls } from './controls';
import { History, type Snapshot } from './history';
import { ImageUploads } from './images';
import { listen } from './listen';
import { mentionAtCaret, type Mention } from './mention';

/** What the toolbar shows. */
export interface Status {
  formats: string[];
  mention: Mention | null;
  canUndo: boolean;
  canRedo: boolean;
}

export interface SessionEvents {
  onChange: (html: string) => void;
  onStatus: (status: Status) => void;
  onSubmit: () => void;
  /** These actions need something from the writer first. */
  onAsk: (what: 'link' | 'image') => void;
}

/** One open editor: its blocks, its history and its uploads. */
export class Session implements Controls {
  readonly list: BlockList;
  private history: History;
  private html: string;
  private readonly uploads = new ImageUploads((change) => this.rewrite(change));

  constructor(
    editor: EditorJS,
    readonly holder: HTMLElement,
    private readonly events: SessionEvents,
    private readonly signal: AbortSignal,
  ) {
    this.list = new BlockList(editor, holder);
    this.history = new History(this.snapshot());
    this.html = blocksToHtml(this.list.read());
    listen(this, signal);

    // Editor.js reports changes 400 ms late, which would lose the last keys before a crash.
    const observer = new MutationObserver(this.record);
    const attributeFilter = ['data-tag', 'data-indent', 'href', 'alt'];
    observer.observe(holder, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter,
    });
    signal.addEventListener('abort', () => observer.disconnect());
    for (const type of ['input', 'change']) holder.addEventListener(type, this.record, { signal });
    document.addEventListener('selectionchange', this.report, { signal });
    for (const type of ['focusin', 'focusout'])
      holder.addEventListener(type, this.report, { signal });
    this.settle();
  }

  async getHtml(): Promise<string> {
    await this.uploads.finished();
    this.record();
    return this.html;
  }

  reset(html: string): void {
    const blocks = htmlToBlocks(html);
    this.withoutTakingFocus(() => this.list.replaceAll(html ? blocks : [paragraph()]));
    this.history = new History(this.snapshot());
    this.html = blocksToHtml(this.list.read());
    this.settle();
  }

  change = (apply: (list: BlockList) => void): void => {
    this.list.restoreSelection();
    this.endStep();
    apply(this.list);
    this.endStep();
    this.report();
  };

  endStep = (): void => {
    this.record();
    this.history.endStep(this.list.caret());
  };

  perform = (action: Action): void => {
    if (action === 'link' || action === 'image') this.events.onAsk(action);
    else if (action === 'undo' || action === 'redo') this.travel(action);
    else this.change(COMMANDS[action]);
  };

  addImages = (files: File[]): void => {
    const blocks = this.uploads.start(files);
    if (blocks.length > 0) this.change((list) => insertAndGoOn(list, blocks));
  };

  uploadInlineImages = (): void => {
    for (const { type, data } of this.list.read()) {
      if (type === 'image') this.uploads.adopt(data.src ?? '');
    }
  };

  submit = (): void => this.events.onSubmit();

  private snapshot(): Snapshot {
    return { blocks: this.list.read(), caret: this.list.caret() };
  }

  private record = (): void => {
    if (this.signal.aborted) return;
    const snapshot = this.snapshot();
    if (this.history.record(snapshot)) this.publish(snapshot.blocks);
  };

  private publish(blocks: Block[]): void {
    const html = blocksToHtml(blocks);
    const isBlank = !html && blocks.length === 1 && blocks[0]?.type === 'text';
    this.holder.toggleAttribute('data-blank', isBlank);
    this.report();
    if (html === this.html) return;
    this.html = html;
    this.events.onChange(html);
  }

  /** After a change that is no step of its own. */
  private settle(): void {
    const blocks = this.list.read();
    this.history.settle(blocks);
    this.publish(blocks);
  }

  private report = (): void => {
    this.list.rememberSelection();
    const hasFocus = this.list.hasFocus();
    this.events.onStatus({
      formats: activeFormats(this.list),
      mention: hasFocus ? mentionAtCaret(this.list.current().field) : null,
      canUndo: this.history.canUndo,
      canRedo: this.history.canRedo,
    });
  };

  private travel(direction: 'undo' | 'redo'): void {
    this.record();
    const step = this.history[direction]();
    if (!step) return;
    this.list.replaceAll(step.blocks);
    this.list.focus(step.caret.index, step.caret.offset);
    this.settle();
  }

  /** Changes the past too, and is not itself a step to undo. */
  private rewrite(change: (blocks: Block[]) => Block[]): void {
    if (this.signal.aborted) return;
    this.record();
    this.history.rewrite(change);
    this.withoutTakingFocus(() => this.list.replaceAll(change(this.list.read())));
    this.settle();
  }

  /** Editor.js moves the caret whenever a block is deleted. */
  private withoutTakingFocus(apply: () => void): void {
    const focused = document.activeElement;
    const { index, offset } = this.list.caret();
    const wasHere = this.holder.contains(focused);
    apply();
    if (document.activeElement === focused) return;
    if (wasHere) {
      const place = this.list.places().find(({ field }) => field === focused);
      this.list.focus(place?.index ?? index, place ? offset : 'end');
    } else if (focused instanceof HTMLElement) {
      this.list.current().field.blur();
      focused.focus();
    }
  }
}
