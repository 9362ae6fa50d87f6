import { directionOf } from '@common/direction';
import { RichContent } from '@web/features/content/rich-content';
import type { ReactElement } from 'react';

/** What someone else saved while this edit was being written. */
export function EditConflict({ title, html }: { title?: string; html: string }): ReactElement {
  return (
    <div role="alert" className="rounded-lg border border-warning bg-warning-soft p-3 text-sm">
      <p className="font-medium text-warning">
        This was edited elsewhere while you were writing. Saving again replaces that version with
        yours.
      </p>
      <details className="mt-2">
        <summary className="py-0.5">Show the other version</summary>
        <div className="mt-2 rounded-md bg-surface p-3">
          {title && (
            <p dir={directionOf(title)} className="mb-2 font-semibold wrap-anywhere">
              {title}
            </p>
          )}
          <RichContent html={html} />
        </div>
      </details>
    </div>
  );
}
