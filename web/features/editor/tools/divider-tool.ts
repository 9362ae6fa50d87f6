import type { BlockTool } from '@editorjs/editorjs';
import { create, createRemoveButton, type ToolOptions } from './parts';

export class DividerTool implements BlockTool {
  static readonly contentless = true;

  constructor(private readonly options: ToolOptions<object>) {}

  render(): HTMLElement {
    const button = createRemoveButton('divider', this.options);
    return create('div', { class: 'divider-block' }, create('hr'), button);
  }

  save(): object {
    return {};
  }
}
