import { Copy, TextWrap } from 'lucide-react';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { languageLabel } from '@common/html/languages';
import { PlotOffer } from '@web/features/trends/pasted';
import { copyText } from '@web/shared/clipboard/copy-text';
import { Button } from '@web/ui/button';
import { toastError, toastSuccess } from '@web/ui/toast';
import './rich-text.css';
import { CodeLines } from './code/code-lines';
import { CodeText } from './code/code-text';
import { guessLanguage } from './code/guess-language';
import { LazyFrames } from './code/lazy-frames';
import { LazyLadder } from './code/lazy-ladder';
import { chooseWrapping, useWrapping, widestLine } from './code/wrapping';

const COPY_TOAST = { durationMs: 2_000 };
/** As wide as the signs beside changed lines. */
const SIGN_ROOM = '+ ';

/** How a button in a code block's bar looks. */
export const BAR_BUTTON = {
  variant: 'ghost',
  size: 'sm',
  className: 'text-xs -outline-offset-2 max-sm:px-2',
} as const;

interface CodeBlockProps {
  code: string;
  /** Guessed if left out or empty. */
  language?: string;
  /** One more button for the bar. */
  action?: ReactNode;
  /** Stands between the bar and the code. */
  notice?: ReactNode;
  /** A drawing marks what differs from `original`, and `lines` take the place of the text. */
  changes?: { original: string; lines: ReactNode };
}

export async function copyCode(code: string): Promise<void> {
  if (await copyText(code)) toastSuccess('Code copied to clipboard!', COPY_TOAST);
  else toastError('Failed to copy code', COPY_TOAST);
}

function WrapButton(): ReactElement {
  const isWrapped = useWrapping() === 'wrap';
  return (
    <Button
      {...BAR_BUTTON}
      icon={TextWrap}
      aria-label="Wrap long lines"
      aria-pressed={isWrapped}
      className={`${BAR_BUTTON.className} aria-pressed:bg-accent-soft`}
      onClick={() => chooseWrapping(isWrapped ? 'scroll' : 'wrap')}
    >
      <span className="max-sm:hidden">Wrap</span>
    </Button>
  );
}

/** Code in full, coloured, with a copy button. Rungs are drawn, with a switch to their text. */
export function CodeBlock(props: CodeBlockProps): ReactElement {
  const { code, language: chosen = '', action, notice, changes } = props;
  const language = useMemo(() => chosen || guessLanguage(code), [chosen, code]);
  const [wantsText, setWantsText] = useState(false);
  const [isTooWide, setIsTooWide] = useState(false);
  const original = changes?.original;
  const widest = useMemo(
    () =>
      original === undefined ? widestLine(code) : SIGN_ROOM + widestLine(`${original}\n${code}`),
    [code, original],
  );

  return (
    <div className="code-block">
      <div data-controls className="flex items-center border-b bg-sunken pr-0.5 pl-3.5 select-none">
        <span className="mr-auto truncate text-xs font-medium text-muted">
          {languageLabel(language)}
        </span>
        {isTooWide && <WrapButton />}
        {language === 'ladder' && (
          <Button {...BAR_BUTTON} onClick={() => setWantsText(!wantsText)}>
            {wantsText ? 'Show diagram' : 'Show text'}
          </Button>
        )}
        {!changes && <PlotOffer {...BAR_BUTTON} text={code} />}
        {action}
        <Button
          {...BAR_BUTTON}
          icon={Copy}
          aria-label="Copy code"
          onClick={() => void copyCode(code)}
        >
          <span className="max-sm:hidden">Copy</span>
        </Button>
      </div>
      {notice}
      {language === 'ladder' && !wantsText ? (
        <LazyLadder text={code} original={original} />
      ) : (
        <CodeLines widestLine={widest} onMeasure={setIsTooWide}>
          {changes?.lines ?? <CodeText code={code} language={language} />}
        </CodeLines>
      )}
      {language === 'modbus' && <LazyFrames text={code} />}
    </div>
  );
}
