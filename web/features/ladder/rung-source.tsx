import { Notice } from '@web/ui/notice';
import type { ReactElement } from 'react';

/** Why logic cannot be drawn, with its text as it was written, if it has one. */
export function RungSource({ text, reason }: { text?: string; reason: string }): ReactElement {
  return (
    <div className="space-y-2 p-3">
      <Notice data-controls>
        Not drawn{text !== undefined && ' as a ladder'}: {reason}.
      </Notice>
      {text !== undefined && (
        <pre className="font-mono text-[13px] leading-relaxed wrap-anywhere whitespace-pre-wrap">
          <code className="language-ladder">{text}</code>
        </pre>
      )}
    </div>
  );
}
