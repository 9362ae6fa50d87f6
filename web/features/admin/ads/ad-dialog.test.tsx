import { fill, press, show, tick } from '@web/shared/testing';
import { expect, it, vi } from 'vitest';
import { AdDialog } from './ad-dialog';

const ad = { id: 7, title: 'Calibrators', position: 'inline', price: 1999, isActive: true };

it('sends only the fields that were changed, also when one was cleared', async () => {
  const writes = await show(<AdDialog ad={ad} onSaved={vi.fn()} onClose={vi.fn()} />);
  await fill('Price', '');
  await tick('Active');
  await press('Save');
  expect(writes).toEqual([['PUT /api/advertisements/7', { price: null, isActive: false }]]);
});
