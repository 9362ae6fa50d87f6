import { readFileSync } from 'node:fs';

function colorsIn(css = ''): Record<string, string> {
  const found = css.matchAll(/--color-([\w-]+): (#\w{6});/g);
  return Object.fromEntries(Array.from(found, ([, name = '', hex = '']) => [name, hex]));
}

const [light, dark] = readFileSync('web/app/styles.css', 'utf8').split(':root.dark');

export const STYLESHEET_COLORS = { light: colorsIn(light), dark: colorsIn(dark) };

function luminance(hex: string): number {
  const [r = 0, g = 0, b = 0] = Array.from(Buffer.from(hex.slice(1), 'hex'), (byte) =>
    byte <= 10 ? byte / 3294.6 : ((byte + 14.025) / 269.025) ** 2.4,
  );
  return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
}

/** WCAG's formula for contrast, written apart from the code under test. */
export function ratio(one: string, other: string): number {
  const quotient = luminance(one) / luminance(other);
  return Math.max(quotient, 1 / quotient);
}
