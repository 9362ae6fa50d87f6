import { Fragment, type Node } from 'prosemirror-model';
import { NodeSelection, type Selection } from 'prosemirror-state';
import { writeOnAt } from '../commands/insert';
import type { Part } from '../document/parts';
import type { BlockView, Drawing, Host, ToolOptions } from './block-view';
import { create, createButton, createRemoveButton, nodeOf } from './elements';

/** A picture on a line of its own, with its description and how its upload stands. */
export class PictureTool implements BlockView {
  static readonly isReadOnlySupported = true;

  private readonly image = create('img', { draggable: 'false' });
  /** Has the focus while the picture is selected. */
  readonly field = create('div', { class: 'picture', tabindex: '-1' }, this.image);
  readonly root = create('div', { class: 'framed-block' }, this.field);
  private readonly description = create('input', {
    type: 'text',
    dir: 'auto',
    placeholder: 'Describe the image (optional)',
    'aria-label': 'Image description',
  });
  private readonly note = create('p', { class: 'upload-note', role: 'status', dir: 'auto' });
  private readonly retry: HTMLElement;
  private readonly host: Host;
  private part: Part = { type: 'picture', from: 0, to: 0, content: Fragment.empty };

  constructor({ config }: ToolOptions) {
    const host = (this.host = config.attach(this));
    this.retry = createButton('Retry', 'Retry upload', () => {
      this.focus();
      host.pictures.retry(this.image.getAttribute('src') ?? '');
    });
    const remove = createRemoveButton('image', host, () => this.part);
    this.root.append(
      this.note,
      create('div', { class: 'block-bar' }, this.description, this.retry, remove),
    );

    this.field.addEventListener('keydown', (event) => this.pressKey(event));
    this.description.addEventListener('input', ({ target }) => {
      const alt = (target as HTMLInputElement).value;
      host.dispatch(host.state.tr.setNodeAttribute(this.part.from, 'alt', alt));
    });
    this.description.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || event.isComposing) return;
      event.preventDefault();
      this.writeBelow();
      if (event.ctrlKey || event.metaKey) host.pressKey(event);
    });
  }

  render(): HTMLElement {
    return this.root;
  }

  save(): object {
    return nodeOf(this.part).attrs;
  }

  draw({ part, role }: Drawing): void {
    this.part = part;
    const { attrs } = nodeOf(part);
    const [src, alt] = [String(attrs.src), String(attrs.alt ?? '')];
    if (this.image.getAttribute('src') !== src) this.image.src = src;
    if (this.description.value !== alt) this.description.value = alt;
    this.image.alt = alt;

    const status = this.host.pictures.statusOf(src);
    const note =
      status.is === 'failed' ? status.reason : status.is === 'uploading' ? 'Uploading…' : '';
    if (this.note.textContent !== note) this.note.textContent = note;
    this.retry.hidden = status.is !== 'failed';
    this.root.dataset.status = status.is;
    this.root.classList.toggle('is-covered', role === 'covered');
  }

  scrollToCaret(): void {
    this.root.scrollIntoView({ block: 'nearest' });
  }

  focus(): void {
    this.field.focus({ preventScroll: true });
    getSelection()?.collapse(this.field);
  }

  selectionIn(doc: Node): Selection {
    return NodeSelection.create(doc, this.part.from);
  }

  private writeBelow(): void {
    this.host.change(({ tr }, dispatch) => {
      dispatch?.(writeOnAt(tr, this.part.to));
      return true;
    });
  }

  private pressKey(event: KeyboardEvent): void {
    const isCharacter = event.key.length === 1 && !event.ctrlKey && !event.metaKey;
    if (this.host.pressKey(event)) event.preventDefault();
    // The browser types the character where the focus then is.
    else if (isCharacter) this.writeBelow();
  }
}
