import { control, press, show } from '@web/shared/testing';
import { expect, it } from 'vitest';
import { ResetLinkDialog } from './reset-link-dialog';

it('shows the link in no form, where Enter would make another', async () => {
  const link = { url: 'https://forum.example/reset', expiresAt: '2030-01-01T00:00:00Z' };
  await show(<ResetLinkDialog member={{ id: 7, username: 'anna' }} onClose={() => null} />, {
    answers: { 'POST /api/users/7/reset-link': link },
  });
  await press('Create Link');
  expect(control('Reset link')).toMatchObject({ value: link.url });
  expect(control('Reset link').closest('form')).toBeNull();
});
