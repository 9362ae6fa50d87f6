import { act } from 'react';
import { createRoot } from 'react-dom/client';
import { beforeEach, expect, it, vi } from 'vitest';
import { useDraft } from './use-draft';

vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
const EMPTY = { title: '', content: '' };

/** Like opening the page anew. */
function openForm(memberId, place) {
  const seen = vi.fn();
  function Form() {
    seen(useDraft(memberId, place, EMPTY));
    return null;
  }
  act(() => createRoot(document.createElement('div')).render(<Form />));
  return seen.mock.lastCall[0];
}

beforeEach(() => localStorage.clear());

it('keeps each change for the same member in the same place only', () => {
  const { updateDraft } = openForm(1, 'new-post');
  act(() => {
    updateDraft({ title: 'a' });
    updateDraft({ content: 'b' });
  });

  expect(openForm(1, 'new-post').draft).toEqual({ title: 'a', content: 'b' });
  expect(openForm(2, 'new-post').draft).toEqual(EMPTY);
  expect(openForm(1, 'reply:1').draft).toEqual(EMPTY);
});

it('keeps its sending key through a reload, but not through a change', () => {
  const form = openForm(1, 'reply:1');
  act(() => form.updateDraft({ content: 'a' }));
  const first = form.sendingKey();

  const reloaded = openForm(1, 'reply:1');
  expect(reloaded.sendingKey()).toBe(first);
  act(() => reloaded.updateDraft({ content: 'ab' }));
  expect(reloaded.sendingKey()).not.toBe(first);
});

it('leaves nothing behind once cleared', () => {
  const { updateDraft, clearDraft } = openForm(1, 'new-post');
  act(() => updateDraft({ title: 'a' }));
  act(clearDraft);

  expect(localStorage).toHaveLength(0);
});

it('starts empty from a damaged draft', () => {
  localStorage.setItem('draft:1:new-post', '{"title');
  expect(openForm(1, 'new-post').draft).toEqual(EMPTY);
});
