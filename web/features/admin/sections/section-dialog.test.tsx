import { updateSection } from '@web/data/api/sections';
import { act } from 'react';
import { createRoot } from 'react-dom/client';
import { expect, it, vi } from 'vitest';
import { SectionDialog } from './section-dialog';

vi.mock('@web/data/api/sections', () => ({ updateSection: vi.fn(), loadSections: async () => [] }));
vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
// The dialog needs one, and jsdom has none.
vi.stubGlobal(
  'ResizeObserver',
  class {
    observe() {}
    disconnect() {}
  },
);

const fields = { name: 'Scripting', description: 'Jython', icon: 'fas fa-code' };
const sub = { ...fields, id: 2, parentId: 1 };
const main = { ...fields, id: 1, parentId: null, subsections: [sub] };

it.each([
  ['a subsection', sub],
  ['a main section whose choice of parent is disabled', main],
])('saves %s as it was, if nothing is edited', async (_, section) => {
  const root = createRoot(document.body.appendChild(document.createElement('div')));
  const onClose = vi.fn();
  await act(async () =>
    root.render(<SectionDialog tree={[main]} section={section} onClose={onClose} />),
  );
  await act(async () => document.querySelector('form').requestSubmit());
  expect(updateSection).toHaveBeenLastCalledWith(section.id, {
    ...fields,
    parentId: section.parentId,
  });
  expect(onClose).toHaveBeenCalledOnce();
  act(() => root.unmount());
});
