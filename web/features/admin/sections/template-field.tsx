import { RichEditor } from '@web/features/editor/rich-editor';
import { useSectionTemplate } from '@web/features/sections/use-section-template';
import { LoadFailure } from '@web/shared/errors/load-failure';
import { CheckboxField } from '@web/ui/fields';
import { useState, type ReactElement } from 'react';

const SUGGESTED = ['Product', 'Version', 'What happens', 'What I tried']
  .map((line) => `<p>${line}:</p>`)
  .join('');

interface TemplateFieldProps {
  /** Left out for a new section. */
  sectionId?: number;
  hasParent: boolean;
  isSending: boolean;
  /** Called only on a change. Null is no template. */
  onChange: (template: string | null) => void;
}

export function TemplateField({
  sectionId,
  hasParent,
  isSending,
  onChange,
}: TemplateFieldProps): ReactElement {
  const { data, error, isLoading, reload } = useSectionTemplate(sectionId);
  const [edited, setEdited] = useState<{ isOn: boolean; html: string }>();
  if (error && !data) {
    return <LoadFailure title="Failed to load the template" error={error} onRetry={reload} />;
  }
  const { isOn, html } = edited ?? {
    isOn: Boolean(data?.template) && !data?.isInherited,
    html: data?.template ?? SUGGESTED,
  };

  function change(next: { isOn: boolean; html: string }): void {
    setEdited(next);
    onChange(next.isOn ? next.html : null);
  }

  return (
    <div className="space-y-2">
      <CheckboxField
        label="Template for questions"
        hint={
          hasParent
            ? 'A new post here starts with this text. With none, it takes the main section’s.'
            : 'A new post here starts with this text, also in subsections that have none.'
        }
        disabled={isLoading}
        checked={isOn}
        onChange={({ target }) => change({ isOn: target.checked, html })}
      />
      {isOn && (
        <RichEditor
          label="Template"
          initialHtml={html}
          isSending={isSending}
          onChange={(typed) => change({ isOn, html: typed })}
        />
      )}
    </div>
  );
}
