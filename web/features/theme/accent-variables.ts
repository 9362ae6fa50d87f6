import type { AccentShades } from '@common/schemas/site';

/** The stylesheet's variables, for one theme. */
export function accentVariables({ base, hover, soft }: AccentShades): Record<string, string> {
  return { '--color-accent': base, '--color-accent-hover': hover, '--color-accent-soft': soft };
}
