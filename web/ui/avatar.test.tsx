import { ratio, STYLESHEET_COLORS } from '@common/testing';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { Avatar } from './avatar';

function colorsOf(id: number, username = 'ada'): { text: string; background: string } {
  const html = renderToStaticMarkup(<Avatar member={{ id, username, profileImageUrl: null }} />);
  const [, background = '', text = ''] = /bg-(\S+) text-([a-z]+)/.exec(html) ?? [];
  return { text, background };
}

it('keeps a member’s colour through a rename', () => {
  expect(colorsOf(7, 'grace')).toEqual(colorsOf(7, 'ada'));
  expect(colorsOf(7)).not.toEqual(colorsOf(8));
});

it.each(Object.entries(STYLESHEET_COLORS))('has eight readable colours in %s', (_, theme) => {
  const pairs = Array.from({ length: 40 }, (_, at) => colorsOf(at + 1));
  expect(new Set(pairs.map(({ background }) => theme[background])).size).toBe(8);
  for (const { text, background } of pairs)
    expect(ratio(theme[text] ?? '', theme[background] ?? '')).toBeGreaterThanOrEqual(4.5);
});
