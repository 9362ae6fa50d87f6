import { show } from '@web/shared/testing';
import { expect, it } from 'vitest';
import { PenTable } from './pen-table';

it.each([
  ['Line1.Pump_2/Speed', 'Line1.<wbr>Pump_<wbr>2/<wbr>Speed'],
  ['\\\\Plant\\Tank', '\\\\<wbr>Plant\\<wbr>Tank'],
  ['Level', 'Level'],
])('lets the name %s break after its separators', async (name, html) => {
  const pens = [{ name, min: 0, max: 1 }];
  await show(<PenTable pens={pens} shown={[0]} cursors={[]} onShow={() => null} />);
  expect(document.querySelector('bdi')?.innerHTML).toBe(html);
  expect(document.querySelector('input')?.getAttribute('aria-label')).toBe(name);
});
