import { show, textOf } from '@web/shared/testing';
import { expect, it, vi } from 'vitest';
import { WaitingButton } from './waiting-button';

it.each([
  [undefined, '1 new post'],
  ['unread', 'New replies in 1 post'],
])('in the list %s, calls a thread younger than all shown "%s"', async (list, words) => {
  const waiting = [{ id: 2, lastActivityAt: '2026-03-04T07:00:00.000Z', isNew: true }];
  const listing = { shown: [{ id: 1 }], waiting, total: 2, asOf: '2026-03-04T06:00:00.000Z' };
  await show(<WaitingButton listing={listing} view={{ page: 1, list }} onClick={vi.fn()} />);
  expect(textOf('button')).toEqual([words]);
});
