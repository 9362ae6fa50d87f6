import { settle, show } from '@web/shared/testing';
import { expect, it, vi } from 'vitest';
import { NotificationPanel } from './notification-panel';
import { NotificationSettings } from './notification-settings';

it('comes on screen when the bell’s gear is chosen, and not on a reload', async () => {
  const scroll = vi.fn();
  Element.prototype.scrollIntoView = scroll;
  await show(
    <>
      <NotificationPanel onClose={vi.fn()} />
      <NotificationSettings>Cards</NotificationSettings>
    </>,
    { path: '/profile/account#notifications' },
  );
  expect(scroll).not.toHaveBeenCalled();

  await settle(() => document.querySelector('[aria-label="Notification settings"]').click());
  expect(scroll.mock.contexts.map(({ textContent }) => textContent)).toEqual(['Cards']);
});
