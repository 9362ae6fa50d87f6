import { clsx } from 'clsx';
import { Copy } from 'lucide-react';
import { Suspense, useMemo, useState, type ReactElement } from 'react';
import { previewCode } from '@common/html/code-preview';
import { languageLabel } from '@common/html/languages';
import { Button } from '@web/ui/button';
import { lazyNamed } from '@web/ui/lazy-named';
import { toastError, toastSuccess } from '@web/ui/toast';
import { CodeText } from './code-text';
import { copyText } from './copy-text';
import { guessLanguage } from './guess-language';

const LadderDiagram = lazyNamed(
  'LadderDiagram',
  () => import('@web/features/ladder/ladder-diagram'),
);

const COPY_TOAST = { durationMs: 2_000 };
const FRAME = 'code-block overflow-hidden rounded-lg border bg-canvas text-ink';
const TEXT = 'font-mono text-[0.8125rem] [tab-size:4]';

interface CodeBlockProps {
  code: string;
  /** Guessed if left out or empty. */
  language?: string;
}

async function copy(code: string): Promise<void> {
  if (await copyText(code)) toastSuccess('Code copied to clipboard!', COPY_TOAST);
  else toastError('Failed to copy code', COPY_TOAST);
}

function useLanguage({ code, language }: CodeBlockProps): string {
  return useMemo(() => language || guessLanguage(code), [code, language]);
}

/** Code in full, coloured, with a copy button. Rungs are drawn, with a switch to their text. */
export function CodeBlock(props: CodeBlockProps): ReactElement {
  const { code } = props;
  const language = useLanguage(props);
  const [wantsText, setWantsText] = useState(false);
  const text = (
    <pre
      tabIndex={0}
      className={clsx(
        TEXT,
        'max-h-160 overflow-auto px-3.5 py-2.5 leading-relaxed -outline-offset-2',
      )}
    >
      <CodeText code={code} language={language} />
    </pre>
  );

  return (
    <div className={FRAME}>
      <div data-controls className="flex items-center border-b bg-sunken pr-0.5 pl-3.5 select-none">
        <span className="mr-auto truncate text-xs font-medium text-muted">
          {languageLabel(language)}
        </span>
        {language === 'ladder' && (
          <Button
            variant="ghost"
            size="sm"
            className="text-xs -outline-offset-2"
            onClick={() => setWantsText(!wantsText)}
          >
            {wantsText ? 'Show diagram' : 'Show text'}
          </Button>
        )}
        <Button
          variant="ghost"
          size="sm"
          icon={Copy}
          aria-label="Copy code"
          className="text-xs -outline-offset-2"
          onClick={() => void copy(code)}
        >
          Copy
        </Button>
      </div>
      {language === 'ladder' && !wantsText ? (
        <div data-rungs={code}>
          <Suspense fallback={text}>
            <LadderDiagram text={code} />
          </Suspense>
        </div>
      ) : (
        text
      )}
    </div>
  );
}

/** The first lines of code, for a card. */
export function CodePreview(props: CodeBlockProps): ReactElement {
  const language = useLanguage(props);
  return (
    <pre className={clsx(FRAME, TEXT, 'px-3 py-1.5 text-ellipsis')}>
      <CodeText code={previewCode(props.code)} language={language} />
    </pre>
  );
}
