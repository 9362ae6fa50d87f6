import { closeHistory } from 'prosemirror-history';
import { AllSelection, type Command, type EditorState, type Transaction } from 'prosemirror-state';
import { toastError } from '@web/ui/toast';
import { isInCode } from '../commands/code';
import { COMMANDS, type Action } from '../commands/commands';
import { insertAndGoOn } from '../commands/insert';
import { formatTyped } from '../commands/typed-formats';
import { selectBetween } from '../document/parts';
import { NODES } from '../document/schema';
import { createState } from '../document/state';
import { StoredHtml } from '../document/stored-html';
import { Pictures } from '../tools/pictures';
import { BlockList } from './block-list';
import type { Controls } from './controls';
import { Keys } from './keys';
import { listen } from './listen';
import { statusOf, type Status } from './status';

export interface SessionEvents {
  onChange: (html: string) => void;
  onWaitingPictures: (count: number) => void;
  onStatus: (status: Status) => void;
  onSubmit: () => void;
  /** These actions need something from the writer first. */
  onAsk: (what: 'link' | 'image', state: EditorState) => void;
}

export interface SessionOptions {
  label: string;
  placeholder: string;
  html: string;
}

interface Showing {
  /** By default, whether the document differs from the one before. */
  hasChanged?: boolean;
  /** Moves the focus into the editor. Without it, the focus stays where it is. */
  takesFocus?: boolean;
  shouldScroll?: boolean;
}

/** One open editor. Every change passes through its state, from which the blocks are drawn. */
export class Session implements Controls {
  readonly label: string;
  readonly placeholder: string;
  readonly pictures: Pictures;
  state: EditorState;
  /** Set by `open`, before anyone else has the session. */
  blocks!: BlockList;
  readonly keys: Keys;
  private stored: StoredHtml;
  private published = { html: '', waitingPictures: 0 };
  private isDrawing = false;
  private isShiftHeld = false;

  private constructor(
    readonly holder: HTMLElement,
    private readonly options: SessionOptions & SessionEvents,
    signal: AbortSignal,
  ) {
    this.label = options.label;
    this.placeholder = options.placeholder;
    this.pictures = new Pictures(() => this.show(this.state, { hasChanged: true }), signal);
    this.stored = new StoredHtml(options.html, this.pictures.addressOf);
    this.state = createState(this.stored.opened);
    this.keys = new Keys(this);
  }

  /** Opens an editor in `parent` and closes it when `signal` aborts. Null if that came first. */
  static async open(
    parent: HTMLElement,
    options: SessionOptions & SessionEvents,
    signal: AbortSignal,
  ): Promise<Session | null> {
    // Each editor has its own holder, so one that is still closing cannot empty the next.
    const holder = parent.appendChild(document.createElement('div'));
    signal.addEventListener('abort', () => holder.remove());
    holder.hidden = true;
    const session = new Session(holder, options, signal);
    session.blocks = await BlockList.open(holder, session);
    if (signal.aborted) {
      session.blocks.destroy();
      return null;
    }
    signal.addEventListener('abort', () => session.blocks.destroy());
    holder.hidden = false;
    session.connect(signal);
    return session;
  }

  get isWide(): boolean {
    const { selection } = this.state;
    return selection instanceof AllSelection || this.blocks.covered(selection).length > 1;
  }

  get html(): string {
    return this.published.html;
  }

  reset(html: string): void {
    this.stored = new StoredHtml(html, this.pictures.addressOf);
    this.published.html = this.stored.write(this.stored.opened);
    this.show(createState(this.stored.opened), { hasChanged: true });
  }

  focus = (): void => this.show(this.state, { takesFocus: true, shouldScroll: true });

  dispatch = (tr: Transaction): void => {
    this.show(this.state.apply(tr), { shouldScroll: tr.scrolledIntoView });
  };

  receive = (tr: Transaction): void => {
    const { doc, selection } = this.state;
    if (!tr.docChanged && tr.selectionSet) {
      // A block knows only its own end of a selection that reaches into others.
      if (this.blocks.dragged) tr.setSelection(selection);
      else if (this.isWide && this.isShiftHeld) {
        tr.setSelection(selectBetween(doc, selection.anchor, tr.selection.head));
      }
    }
    this.dispatch(tr);
  };

  run = (command: Command): boolean => command(this.state, this.dispatch);

  change = (command: Command): void => {
    this.readSelection();
    this.keys.resume();
    if (!this.blocks.focused()) this.focus();
    this.endStep();
    this.run(command);
    this.endStep();
  };

  pressKey = (event: KeyboardEvent): boolean => {
    this.isShiftHeld = event.shiftKey;
    return this.keys.press(event);
  };

  typeText = (text: string, from: number, to: number): void => {
    const { selection, tr } = this.state;
    const isOverSelection = this.isWide || (from === selection.from && to === selection.to);
    if (isOverSelection) tr.insertText(text);
    else tr.insertText(text, from, to);
    this.dispatch(tr.scrollIntoView());
    // A separate undo step, so that undo brings the typed characters back.
    if (formatTyped(this.state)) this.change(formatTyped);
  };

  perform = (action: Action): void => {
    if (action === 'link' || action === 'image') {
      this.readSelection();
      // Code holds no links, so the address would be asked for in vain.
      if (action === 'link' && isInCode(this.state)) return;
      this.options.onAsk(action, this.state);
    } else this.change(COMMANDS[action]);
  };

  addImages = (files: File[]): void => {
    const images = files.filter((file) => file.type.startsWith('image/'));
    if (images.length < files.length) {
      toastError('Only images can go in the text. Add other files as attachments.');
    }
    const pictures = images.map((file) => NODES.picture.create({ src: this.pictures.add(file) }));
    this.change(({ tr }, dispatch) => {
      if (pictures.length > 0) dispatch?.(insertAndGoOn(tr, pictures));
      return true;
    });
  };

  readSelection = (): void => {
    // ProseMirror and `follow` both listen for this.
    document.dispatchEvent(new Event('selectionchange'));
  };

  submit = (): void => this.options.onSubmit();

  private connect(signal: AbortSignal): void {
    const { holder } = this;
    listen(this, signal);
    document.addEventListener('selectionchange', this.follow, { signal });
    holder.addEventListener('focusin', this.follow, { signal });
    for (const type of ['focusin', 'focusout'])
      holder.addEventListener(type, this.report, { signal });
    holder.addEventListener(
      'mousedown',
      ({ shiftKey }) => {
        this.isShiftHeld = shiftKey;
        this.keys.resume();
      },
      { capture: true, signal },
    );
    this.published.html = this.stored.write(this.state.doc);
    this.show(this.state, { hasChanged: true });
  }

  /**
   * Copies the focused block's selection into the state. The prose block that holds the selection
   * does that itself.
   */
  private follow = (): void => {
    const block = this.blocks.focused();
    if (this.isDrawing || !block) return;
    const { doc, selection, tr } = this.state;
    if (block.part.type === 'prose' && block === this.blocks.lead(selection)) return;
    const own = block.view.selectionIn(doc);
    if (!own.eq(selection)) this.dispatch(tr.setSelection(own));
  };

  private endStep(): void {
    this.state = this.state.apply(closeHistory(this.state.tr));
  }

  private show(state: EditorState, how: Showing): void {
    const { hasChanged = state.doc !== this.state.doc, shouldScroll = false } = how;
    const hadFocus = this.blocks.focused() !== undefined;
    this.state = state;
    this.isDrawing = true;
    try {
      this.blocks.draw(state);
      const lead = this.blocks.lead(state.selection);
      if (how.takesFocus || (hadFocus && lead !== this.blocks.focused())) lead?.view.focus();
      if (shouldScroll) lead?.view.scrollToCaret();
    } finally {
      this.isDrawing = false;
    }
    if (hasChanged) this.publish();
    this.report();
  }

  private publish(): void {
    const { doc } = this.state;
    const isBlank = doc.content.size === 2 && doc.firstChild?.type === NODES.paragraph;
    this.holder.toggleAttribute('data-blank', isBlank);
    const before = this.published;
    const html = this.stored.write(doc);
    const waitingPictures = this.pictures.waitingIn(doc).length;
    this.published = { html, waitingPictures };
    if (html !== before.html) this.options.onChange(html);
    if (waitingPictures !== before.waitingPictures) this.options.onWaitingPictures(waitingPictures);
  }

  private report = (): void => {
    if (!this.isDrawing) this.options.onStatus(statusOf(this));
  };
}
