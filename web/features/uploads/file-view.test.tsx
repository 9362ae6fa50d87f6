import { press, settle, show, textOf } from '@web/shared/testing';
import { useState } from 'react';
import { expect, it, vi } from 'vitest';
import { FileView } from './file-view';

vi.mock('@web/features/trends/trend-viewer', () => ({
  TrendViewer() {
    const [view, setView] = useState('trend');
    return (
      <button type="button" aria-label="Zoom in" onClick={() => setView('zoomed trend')}>
        <output>{view}</output>
      </button>
    );
  },
}));
vi.mock('@web/features/text-files/text-viewer', () => ({
  TextViewer: ({ at }) => <output>text {at}</output>,
}));

const load = () => Promise.resolve(new Blob(['Time,Level\n0,1\n1,2']));
const open = (name, at) =>
  show(<FileView facts={{ name, size: 20 }} {...{ load, at }} linkTo={null} quote={null} />);
const expectShown = (words) =>
  vi.waitFor(async () => {
    await settle(() => null);
    expect(textOf('output:not([inert] *)')).toEqual([words]);
  });

it('switches to the text of a trend, and back to the trend as it was left', async () => {
  await open('level.csv', '');
  await expectShown('trend');
  await press('Zoom in');
  await press('Text');
  await expectShown('text ');
  await press('Data');
  await expectShown('zoomed trend');
});

it('opens a link to a line of a trend at that line, and reads no trend until it is wanted', async () => {
  await open('level.csv', 'L2-3');
  await expectShown('text L2-3');
  expect(textOf('output')).toHaveLength(1);
  await press('Data');
  await expectShown('trend');
});

it.each([
  ['motor.scl', ''],
  ['gateway.log', 'L2'],
])('offers no switch for %s at %j', async (name, at) => {
  await open(name, at);
  await expectShown(`text ${at}`);
  expect(textOf('button')).toEqual([]);
});
