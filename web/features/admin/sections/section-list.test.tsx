import { applyEvents } from '@web/data/forum-store';
import { button, control, fill, press, settle, show, textOf, tick } from '@web/shared/testing';
import { toastError } from '@web/ui/toast';
import { describe, expect, it, vi } from 'vitest';
import { SectionList } from './section-list';

vi.mock('@web/ui/toast');

const groups = [
  { id: 1, name: 'Operators', memberCount: 3 },
  { id: 2, name: 'Vendors', memberCount: 1 },
];
const section = (id, name, fields = {}) => ({
  id,
  name,
  description: '',
  icon: null,
  parentId: null,
  postCount: 0,
  isAdminOnly: false,
  readGroupIds: null,
  isPrivate: false,
  subsections: [],
  ...fields,
});
const tree = [
  section(1, 'Ignition', {
    subsections: [
      section(2, 'Scripting', { parentId: 1 }),
      section(3, 'Licences', { parentId: 1, isPrivate: true, readGroupIds: [1, 2], postCount: 4 }),
    ],
  }),
  section(4, 'Plant', {
    isPrivate: true,
    readGroupIds: [1],
    subsections: [section(5, 'Line 2', { parentId: 4, isPrivate: true })],
  }),
  section(6, 'News', {
    isAdminOnly: true,
    subsections: [section(7, 'Releases', { parentId: 6, isAdminOnly: true })],
  }),
];

async function open(buttonName, answers = {}) {
  const writes = await show(<SectionList />, {
    answers: { 'GET /api/sections': tree, 'GET /api/groups': groups, ...answers },
  });
  await press(buttonName);
  return writes;
}

const alerts = () => textOf('[role=alert]').join();

it('says who reads each private section', async () => {
  await open('Add Section');
  expect(textOf('p:has(> [aria-label=Private])')).toEqual([
    'Admins, and members of Operators or Vendors',
    'Admins, and members of Operators',
    'Admins, and members of Operators',
  ]);
});

describe('editing a section', () => {
  it.each(['Ignition', 'Licences', 'Line 2', 'Releases'])(
    'sends nothing of %s unedited',
    async (name) => {
      const writes = await open(`Edit ${name}`);
      await press('Save');
      expect(writes.map(([, body]) => body)).toEqual([{}]);
    },
  );

  it('leaves alone what another admin saved meanwhile', async () => {
    const writes = await open('Edit Licences');
    const payload = structuredClone(tree);
    Object.assign(payload[0].subsections[1], { name: 'Keys', readGroupIds: [1] });
    await settle(() => applyEvents([{ name: 'sections:changed', payload }]));
    await fill('Description', 'Activation');
    await press('Save');
    expect(writes).toEqual([['PUT /api/sections/3', { description: 'Activation' }]]);
  });

  it('does not send readers that were changed and changed back', async () => {
    const writes = await open('Edit Licences');
    await tick('Operators');
    await tick('Operators');
    await fill('Name', 'Keys');
    await press('Save');
    expect(writes).toEqual([['PUT /api/sections/3', { name: 'Keys' }]]);
  });

  it.each([
    ['Scripting', 'Admins and chosen groups', []],
    ['Licences', 'Vendors', [1]],
  ])('narrows %s without asking', async (name, choice, readGroupIds) => {
    const writes = await open(`Edit ${name}`);
    await tick(choice);
    await press('Save');
    expect(writes.map(([, body]) => body)).toEqual([{ readGroupIds }]);
  });

  it('asks before adding a group, and sends nothing if the answer is no', async () => {
    const writes = await open('Edit Plant');
    await tick('Vendors');
    await press('Save');
    expect(textOf('dd')).toEqual([
      'Admins, and members of Operators',
      'Admins, and members of Vendors or Operators',
    ]);
    await press('Cancel');
    expect(writes).toEqual([]);

    await press('Save');
    await press('Open and Save');
    expect(writes).toEqual([['PUT /api/sections/4', { readGroupIds: [1, 2] }]]);
  });

  it('asks before a subsection leaves its private parent, and then opens it', async () => {
    const writes = await open('Edit Line 2');
    await fill('Parent section', '1');
    await press('Save');
    expect(textOf('dd')[1]).toBe('Everyone');
    await press('Open and Save');
    expect(writes).toEqual([['PUT /api/sections/5', { parentId: 1, readGroupIds: null }]]);
  });

  it('warns when a move lifts the rule that only admins post, which can be kept', async () => {
    const writes = await open('Edit Releases');
    expect(control('Only admins post')).toMatchObject({ checked: true, disabled: true });
    await fill('Parent section', 'none');
    expect(alerts()).toContain('every member who reads this section can post');
    await tick('Only admins post');
    expect(alerts()).toBe('');
    await press('Save');
    expect(writes).toEqual([['PUT /api/sections/7', { parentId: null, isAdminOnly: true }]]);
  });

  it('does not let the name "Admin" lock it', async () => {
    const writes = await open('Edit Ignition');
    await fill('Name', 'Admin');
    await press('Save');
    expect(writes).toEqual([['PUT /api/sections/1', { name: 'Admin', isAdminOnly: false }]]);
  });

  it('warns of a second section of the same name and parent', async () => {
    await open('Add Section');
    await fill('Name', 'scripting ');
    expect(alerts()).toBe('');
    await fill('Parent section', '1');
    expect(alerts()).toContain('"Ignition" already has a subsection of this name');
  });
});

describe('a section with many groups', () => {
  const many = Array.from({ length: 51 }, (_, at) => ({
    id: at + 1,
    name: `G${at + 1}`,
    memberCount: 3,
  }));
  const openWith = (readGroupIds) =>
    open('Edit Plant', {
      'GET /api/groups': many,
      'GET /api/sections': [section(4, 'Plant', { isPrivate: true, readGroupIds })],
    });
  const first49 = many.slice(0, 49).map(({ id }) => id);

  it('names a few of them, and first the one that gains access', async () => {
    await openWith(first49);
    await tick('G50');
    await press('Save');
    expect(textOf('dd')).toEqual([
      'Admins, and members of G1, G2, G3, G4, G5 or 44 other groups',
      'Admins, and members of G50, G1, G2, G3, G4 or 45 other groups',
    ]);
  });

  it('offers no more than are allowed, and does not count a deleted one', async () => {
    await openWith([...first49, 99]);
    expect(textOf('legend')).toContain('Groups · 49 chosen');
    await tick('G50');
    expect(textOf('legend')).toContain('Groups · 50 chosen, the most allowed');
    expect([control('G50').disabled, control('G51').disabled]).toEqual([false, true]);
  });
});

describe('deleting a section', () => {
  it('asks for a target on the field, with no toast and no count of nothing', async () => {
    const message = 'This section has deleted posts. Choose a section to move them to.';
    const refusal = Response.json({ message, errors: { moveTo: message } }, { status: 409 });
    await open('Delete News', { 'DELETE /api/sections/6': refusal });
    expect(textOf('form').join()).not.toContain('0 posts');
    await press('Delete');
    expect(alerts()).toBe(message);
    expect(document.activeElement).toBe(control('Move its posts to'));
    expect(toastError).not.toHaveBeenCalled();
  });

  it('asks first when a private subsection’s posts go somewhere public', async () => {
    const writes = await open('Delete Ignition');
    await fill('Move its posts to', '6');
    await press('Delete');
    expect(textOf().join()).toContain('Everything posted in "Licences" opens');
    // The question's button opens just where Delete was, under the second click of a double click.
    const secondClick = new MouseEvent('click', { bubbles: true, detail: 2 });
    await settle(() => button('Move and Delete').dispatchEvent(secondClick));
    expect(writes).toEqual([]);
    await press('Move and Delete');
    expect(writes).toEqual([['DELETE /api/sections/1?moveTo=6', undefined]]);
  });

  it('does not ask when the readers stay the same', async () => {
    const writes = await open('Delete Line 2');
    await press('Delete');
    expect(writes).toEqual([['DELETE /api/sections/5?moveTo=4', undefined]]);
  });
});
