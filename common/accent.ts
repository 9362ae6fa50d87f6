import type { Accent, AccentShades } from './schemas/site';

// Turns any colour into shades that are readable in both themes. Its hue is kept.

type Rgb = number[];

export const DEFAULT_ACCENT = '#1a5fc4';

export const HEX_COLOR = /^#[0-9a-fA-F]{6}$/;

/** As in web/app/styles.css. */
export const BUILT_IN_ACCENT: Accent = {
  light: { base: DEFAULT_ACCENT, hover: '#154d9f', soft: '#e8f0fc' },
  dark: { base: '#7db1fb', hover: '#a3c8fd', soft: '#1b2b44' },
};

/** As there too. Of the neutral surfaces, `sunken` is the hardest to read on. */
export const THEME_COLORS = {
  light: { surface: '#ffffff', sunken: '#eef0f3', ink: '#181d25', 'on-accent': '#ffffff' },
  dark: { surface: '#181c23', sunken: '#252b35', ink: '#e4e8ee', 'on-accent': '#0c1626' },
};

const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];
/** WCAG asks for 4.5. The margin covers the tinted backgrounds. */
const LEAST_CONTRAST = { light: 5.2, dark: 6 };
/** Beyond this a shade is nearly black or white, so hovering has to soften it to show. */
const STARK_CONTRAST = 11;

function parse(hex: string): Rgb {
  return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
}

function format(rgb: Rgb): string {
  return `#${rgb.map((part) => Math.round(part).toString(16).padStart(2, '0')).join('')}`;
}

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((part, at) => part + ((to[at] ?? part) - part) * share);
}

function luminance(rgb: Rgb): number {
  const [red = 0, green = 0, blue = 0] = rgb
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(one: Rgb, other: Rgb): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function darken(rgb: Rgb): Rgb {
  return mix(rgb, BLACK, 0.01);
}

/** White washes a colour out, so it is added only once the colour is as bright as it gets. */
function lighten(rgb: Rgb): Rgb {
  return Math.max(...rgb) < 250 ? rgb.map((part) => part * 1.01 + 0.1) : mix(rgb, WHITE, 0.01);
}

function shadesFor(theme: keyof Accent, chosen: Rgb): AccentShades {
  const isLight = theme === 'light';
  const surface = parse(THEME_COLORS[theme].surface);
  const sunken = parse(THEME_COLORS[theme].sunken);
  const step = isLight ? darken : lighten;
  let base = chosen;
  while (contrast(base, sunken) < LEAST_CONTRAST[theme]) base = step(base);

  const stronger = isLight ? BLACK : WHITE;
  const hover = mix(base, contrast(base, sunken) > STARK_CONTRAST ? surface : stronger, 0.2);
  return { base: format(base), hover: format(hover), soft: format(mix(surface, base, 0.11)) };
}

/** `color` is written as `#rrggbb`. */
export function deriveAccent(color: string): Accent {
  return { light: shadesFor('light', parse(color)), dark: shadesFor('dark', parse(color)) };
}
