import CodeTool from '@editorjs/code';
import type { Code } from '@common/html/code';
import { languageLabel, LANGUAGES } from '@common/html/languages';
import { guessLanguage } from '@web/features/content/code/guess-language';
import { create, createRemoveButton, type ToolOptions } from './parts';

export function readCodeBlock(root: HTMLElement): Code {
  return {
    code: root.querySelector('textarea')?.value ?? '',
    language: root.querySelector('select')?.value ?? '',
  };
}

function createLanguageChoice(language: string, guess: HTMLOptionElement): HTMLSelectElement {
  const ids = new Set([...LANGUAGES.map(({ id }) => id), language].filter(Boolean));
  const options = [...ids].map((id) => create('option', { value: id }, languageLabel(id)));
  const select = create('select', { 'aria-label': 'Code language' }, guess, ...options);
  select.value = language;
  return select;
}

/** The stock code tool, with a choice of language and a box that grows with the code. */
export class CodeWithLanguageTool extends CodeTool {
  private readonly options: ToolOptions<Code>;

  constructor(options: ToolOptions<Code>) {
    const data = { code: options.data.code ?? '' };
    super({ ...options, data, config: { placeholder: 'Code, rungs or a log' }, readOnly: false });
    this.options = options;
  }

  override render(): HTMLDivElement {
    const root = super.render();
    const textarea = root.querySelector('textarea');
    if (!textarea) return root;
    const guess = create('option', { value: '' });

    const refresh = (): void => {
      const code = textarea.value;
      textarea.rows = Math.max(2, code.split('\n').length);
      guess.text = code.trim() ? `Automatic (${languageLabel(guessLanguage(code))})` : 'Automatic';
    };
    refresh();
    textarea.addEventListener('input', refresh);

    // A phone's keyboard must not correct code.
    Object.assign(textarea, { wrap: 'off', spellcheck: false, autocapitalize: 'off' });
    textarea.setAttribute('autocorrect', 'off');
    textarea.setAttribute('aria-label', 'Code');
    textarea.className = '';

    root.className = 'framed-block';
    root.prepend(
      create(
        'div',
        { class: 'block-bar' },
        createLanguageChoice(this.options.data.language ?? '', guess),
        createRemoveButton('code block', this.options),
      ),
    );
    return root;
  }

  override save(root: HTMLDivElement): Code {
    return readCodeBlock(root);
  }
}
