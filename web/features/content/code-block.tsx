import { Copy } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { languageLabel } from '@common/html/languages';
import { LadderDiagram } from '@web/features/ladder/ladder-diagram';
import { Button } from '@web/ui/button';
import { toastError, toastSuccess } from '@web/ui/toast';
import './rich-text.css';
import { CodeText } from './code/code-text';
import { copyText } from '@web/shared/clipboard/copy-text';
import { guessLanguage } from './code/guess-language';

const COPY_TOAST = { durationMs: 2_000 };

interface CodeBlockProps {
  code: string;
  /** Guessed if left out or empty. */
  language?: string;
}

async function copy(code: string): Promise<void> {
  if (await copyText(code)) toastSuccess('Code copied to clipboard!', COPY_TOAST);
  else toastError('Failed to copy code', COPY_TOAST);
}

/** Code in full, coloured, with a copy button. Rungs are drawn, with a switch to their text. */
export function CodeBlock({ code, language: chosen = '' }: CodeBlockProps): ReactElement {
  const language = useMemo(() => chosen || guessLanguage(code), [chosen, code]);
  const [wantsText, setWantsText] = useState(false);

  return (
    <div className="code-block">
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
        <LadderDiagram text={code} />
      ) : (
        <pre
          tabIndex={0}
          className="max-h-160 overflow-auto px-3.5 py-2.5 leading-relaxed -outline-offset-2"
        >
          <CodeText code={code} language={language} />
        </pre>
      )}
    </div>
  );
}
