import { control, press, show, textOf, tick } from '@web/shared/testing';
import { expect, it } from 'vitest';
import { InvitationsPanel } from './invitations-panel';
import { ResetLinkList } from './reset-link-list';

const link = { id: 4, createdBy: { id: 1, username: 'owner' }, expiresAt: '2030-01-01T00:00:00Z' };

it('makes an invitation that carries a group, and lists its groups and maker', async () => {
  const answers = {
    'GET /api/groups': [{ id: 2, name: 'Vendors', memberCount: 0 }],
    'GET /api/invitations': [{ ...link, email: null, groupIds: [2] }],
    'POST /api/invitations': { ...link, url: 'https://forum.example/sign-up' },
  };
  const writes = await show(<InvitationsPanel />, { answers });
  expect(textOf('li')[0]).toContain('Joins Vendors · Made by @owner');
  await tick('Vendors');
  await press('Create Invitation');
  expect(writes).toEqual([['POST /api/invitations', { email: null, groupIds: [2] }]]);
  expect(control('Vendors').checked).toBe(false);
});

it('lists a reset link with its maker, and revokes it', async () => {
  const answers = { 'GET /api/reset-links': [{ ...link, member: { id: 3, username: 'fitter' } }] };
  const writes = await show(<ResetLinkList />, { answers });
  expect(textOf('li')[0]).toContain('Made by @owner');
  await press('Revoke Link for @fitter');
  await press('Revoke');
  expect(writes).toEqual([['DELETE /api/reset-links/4', undefined]]);
});
