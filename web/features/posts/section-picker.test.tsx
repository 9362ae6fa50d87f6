import { show, textOf } from '@web/shared/testing';
import { expect, it, vi } from 'vitest';
import { SectionPicker } from './section-picker';

const sections = [{ id: 1, name: 'Ignition', subsections: [] }];

it.each([
  ['nothing of a section that is there', sections, 1, []],
  ['nothing while the sections load', null, 2, []],
  ['that a draft’s section is gone', sections, 2, [expect.stringContaining('no longer open')]],
  ['that there is none to choose', [], 0, [expect.stringContaining('No section is open')]],
])('says %s', async (_, tree, value, notes) => {
  await show(<SectionPicker sections={tree} value={value} error={null} onChange={vi.fn()} />);
  expect(textOf('p')).toEqual(notes);
});
