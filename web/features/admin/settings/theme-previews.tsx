import { THEME_COLORS } from '@common/accent';
import type { Accent } from '@common/schemas/site';
import { accentVariables } from '@web/features/theme/accent-variables';
import type { ReactElement, ReactNode } from 'react';

const THEMES = [
  ['light', 'Light theme'],
  ['dark', 'Dark theme'],
] as const;

interface ThemePreviewsProps {
  accent?: Accent;
  children: ReactNode;
}

/** Draws its children once in each theme, whichever the page has. */
export function ThemePreviews({ accent, children }: ThemePreviewsProps): ReactElement {
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      {THEMES.map(([theme, caption]) => {
        const colors = Object.entries(THEME_COLORS[theme]).map(
          ([name, color]) => [`--color-${name}`, color] as const,
        );
        return (
          <figure key={theme} className="min-w-0">
            <div
              style={{
                ...Object.fromEntries(colors),
                ...(accent && accentVariables(accent[theme])),
              }}
              className="flex h-16 items-center gap-2 rounded-md border bg-surface px-4 text-ink"
            >
              {children}
            </div>
            <figcaption className="mt-1.5 text-xs text-muted">{caption}</figcaption>
          </figure>
        );
      })}
    </div>
  );
}
