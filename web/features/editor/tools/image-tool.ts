import type { BlockTool } from '@editorjs/editorjs';
import type { ImageData } from '../blocks/block';
import { create, createRemoveButton, type ToolOptions } from './parts';

export function readImage(root: HTMLElement): ImageData {
  const attributes = [...(root.querySelector('img')?.attributes ?? [])];
  return Object.fromEntries(attributes.map(({ name, value }) => [name, value]));
}

export class ImageTool implements BlockTool {
  constructor(private readonly options: ToolOptions<ImageData>) {}

  render(): HTMLElement {
    const image = create('img', { ...this.options.data, alt: this.options.data.alt ?? '' });
    const description = create('input', {
      type: 'text',
      value: image.alt,
      placeholder: 'Describe the image (optional)',
      'aria-label': 'Image description',
    });
    description.addEventListener('input', () => (image.alt = description.value));

    const bar = create(
      'div',
      { class: 'block-bar' },
      description,
      create('span', { class: 'upload-note', role: 'status' }, 'Uploading…'),
      createRemoveButton('image', this.options),
    );
    return create('div', { class: 'framed-block' }, image, bar);
  }

  save(root: HTMLElement): ImageData {
    return readImage(root);
  }
}
