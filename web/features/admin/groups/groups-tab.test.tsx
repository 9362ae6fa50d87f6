import { fill, press, show, textOf } from '@web/shared/testing';
import { expect, it } from 'vitest';
import { GroupsTab } from './groups-tab';

const member = (id) => ({
  id,
  username: `fitter${id}`,
  role: 'member',
  postCount: 0,
  replyCount: 0,
});
const section = (id, name, readGroupIds) => ({ id, name, readGroupIds, subsections: [] });
const answers = {
  'GET /api/groups': [{ id: 2, name: 'Vendors', memberCount: 21 }],
  'GET /api/sections': [
    section(1, 'Ignition', null),
    section(2, 'Plant', [1, 2]),
    section(3, 'Contracts', [2]),
  ],
  'GET /api/admin/members': Response.json(
    Array.from({ length: 20 }, (_, at) => member(at + 1)),
    { headers: { 'X-Total-Count': '21' } },
  ),
};

it('renames a group', async () => {
  const writes = await show(<GroupsTab />, { answers });
  await press('Edit Vendors');
  await fill('Name', 'Suppliers');
  await press('Save');
  expect(writes).toEqual([['PUT /api/groups/2', { name: 'Suppliers' }]]);
});

it('says what deleting a group means for the sections that list it', async () => {
  const writes = await show(<GroupsTab />, { answers });
  await press('Delete Vendors');
  expect(textOf('[role=alert]')).toEqual([
    'Whoever reads Plant and Contracts only through this group loses access at once. Only admins will read Contracts.',
  ]);
  await press('Delete');
  expect(writes).toEqual([['DELETE /api/groups/2', undefined]]);
});

it('lists a group’s members in pages, and removes one', async () => {
  const writes = await show(<GroupsTab />, { path: '/2', answers });
  expect(textOf('[aria-label=Pages] p')).toEqual(['1-20 of 21']);
  await press('Remove @fitter3');
  expect(writes).toEqual([['DELETE /api/groups/2/members/3', undefined]]);
});

it('says so when the address names no group', async () => {
  await show(<GroupsTab />, { path: '/9', answers });
  expect(textOf().join()).toContain('Group not found');
});
