import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BUILT_IN_ACCENT, DEFAULT_ACCENT, deriveAccent, THEME_COLORS } from './accent';
import { ratio, STYLESHEET_COLORS } from './testing';

const { light, dark } = STYLESHEET_COLORS;
const BACKGROUNDS = 'canvas surface raised sunken success-soft warning-soft danger-soft'.split(' ');
const TEXTS = 'ink muted success warning danger'.split(' ');

it('knows the stylesheet’s colours, and leaves one alone that is readable already', () => {
  expect({ light, dark }).toMatchObject(THEME_COLORS);
  const shadesIn = (css) => ({
    base: css.accent,
    hover: css['accent-hover'],
    soft: css['accent-soft'],
  });
  expect({ light: shadesIn(light), dark: shadesIn(dark) }).toEqual(BUILT_IN_ACCENT);
  expect(deriveAccent(DEFAULT_ACCENT).light.base).toBe(DEFAULT_ACCENT);
  expect(ratio('#767676', '#ffffff')).toBeCloseTo(4.54, 2);
});

it('makes any colour readable on every background of both themes', () => {
  const anyColor = fc.nat(0xffffff).map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`);
  const examples = ['#ffff00', '#ffffff', '#000000', '#0000ff', '#FF0000', '#00ff00', '#777777'];
  fc.assert(
    fc.property(anyColor, (color) => {
      for (const [theme, css] of Object.entries({ light, dark })) {
        const { base, hover, soft } = deriveAccent(color)[theme];
        const behind = [soft, css['on-accent'], ...BACKGROUNDS.map((name) => css[name])];
        const ratios = [
          ...behind.flatMap((each) => [ratio(base, each), ratio(hover, each)]),
          ...TEXTS.map((name) => ratio(css[name], soft)),
        ];
        expect(Math.min(...ratios)).toBeGreaterThanOrEqual(4.5);
        expect(base + hover + soft).toMatch(/^(#[0-9a-f]{6}){3}$/);
        expect(hover).not.toBe(base);
      }
    }),
    { seed: 1, numRuns: 400, examples: examples.map((color) => [color]) },
  );
});
