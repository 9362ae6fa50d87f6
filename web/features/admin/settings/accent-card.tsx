import { BUILT_IN_ACCENT, DEFAULT_ACCENT, deriveAccent, HEX_COLOR } from '@common/accent';
import { settingsInputSchema, type ForumSettings } from '@common/schemas/settings';
import { saveSettings } from '@web/data/api/settings';
import { useAction } from '@web/shared/errors/use-action';
import { FormCard } from '@web/shared/forms/form-card';
import { useForm } from '@web/shared/forms/use-form';
import { Badge } from '@web/ui/badge';
import { Button } from '@web/ui/button';
import { Field } from '@web/ui/fields';
import type { ReactElement } from 'react';
import { ThemePreviews } from './theme-previews';

/** Style guides often leave out the `#`. Null is the built-in colour. */
function readColor(typed: string): string | null {
  const color = typed.trim().toLowerCase().replace(/^#?/, '#');
  return color === DEFAULT_ACCENT ? null : color;
}

export function AccentCard({ settings }: { settings: ForumSettings }): ReactElement {
  const form = useForm({
    schema: settingsInputSchema,
    values: { accentColor: settings.accentColor ?? DEFAULT_ACCENT },
    toInput: (fields) => ({ accentColor: readColor(fields.accentColor) }),
    send: saveSettings,
    success: 'Accent colour saved',
    failure: 'Failed to save the accent colour',
  });
  const reset = useAction(() => saveSettings({ accentColor: null }), {
    success: 'Accent colour reset',
    failure: 'Failed to reset the accent colour',
  });
  const typed = readColor(form.values.accentColor);
  const shown = typed === null || HEX_COLOR.test(typed) ? typed : settings.accentColor;

  return (
    <FormCard
      title="Accent colour"
      form={form}
      action="Save Colour"
      otherAction={
        settings.accentColor && (
          <Button isBusy={reset.isBusy} onClick={() => reset.run()}>
            Use Default
          </Button>
        )
      }
    >
      <Field
        label="Colour"
        hint="For buttons, links and marks. It is made darker or lighter as far as each theme needs to keep text readable."
        error={form.errors.accentColor}
      >
        {(control) => (
          <div className="flex w-48 gap-2">
            <input
              type="color"
              aria-label="Pick a colour"
              className="h-9 w-12 shrink-0 cursor-pointer rounded-md border border-line-strong bg-surface p-0.5"
              value={shown ?? DEFAULT_ACCENT}
              onChange={({ target }) => form.setValue('accentColor', target.value)}
            />
            <input
              className="control font-mono"
              autoComplete="off"
              autoCapitalize="none"
              spellCheck={false}
              {...control}
              {...form.register('accentColor')}
            />
          </div>
        )}
      </Field>
      <ThemePreviews accent={shown ? deriveAccent(shown) : BUILT_IN_ACCENT}>
        <span className="rounded-md bg-accent px-3.5 py-2 text-sm font-medium text-on-accent hover:bg-accent-hover">
          Button
        </span>
        <span className="mx-2 text-sm link">A link</span>
        <Badge tone="accent">A mark</Badge>
      </ThemePreviews>
    </FormCard>
  );
}
