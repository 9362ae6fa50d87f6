import { ApiError, NetworkError } from '@web/data/api-error';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { createOnce } from './create-once';
import { Draft } from './draft';
import { draftKey } from './stored-drafts';

const EMPTY = { content: '', attachments: [] };

/** Like opening the page anew. */
function open(memberId = 1, place = 'reply:1') {
  const draft = new Draft(draftKey(memberId, place), EMPTY);
  draft.read();
  return draft;
}

beforeEach(() => localStorage.clear());

describe('a draft', () => {
  it('keeps each change for the same member in the same place only', () => {
    const draft = open();
    draft.update({ title: 'a' });
    draft.update({ content: 'b' });

    expect(open().read()).toEqual({ ...EMPTY, title: 'a', content: 'b' });
    expect(open(2).read()).toEqual(EMPTY);
    expect(open(1, 'reply:12').read()).toEqual(EMPTY);
  });

  it('leaves nothing behind once cleared', () => {
    const draft = open();
    draft.update({ content: 'a' });
    draft.clear();
    expect(localStorage).toHaveLength(0);
  });

  it.each(['{"content', 'null'])('starts empty from the damaged %s', (json) => {
    localStorage.setItem('draft:1:reply:1', json);
    expect(open().read()).toEqual(EMPTY);
  });

  it('goes on in memory when storage is full', () => {
    const draft = open();
    draft.update({ content: 'a' });
    const full = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    onTestFinished(() => full.mockRestore());
    draft.update({ content: 'ab' });
    expect(draft.read().content).toBe('ab');
  });
});

describe('sending a draft again', () => {
  const running = new AbortController().signal;
  const send = (draft, create, stopped = running) =>
    createOnce(draft, stopped, { create, isCurrent: () => false, amend: async () => 'amended' });
  const failWith = (error) => vi.fn().mockRejectedValue(error);

  it('uses the key of an unanswered send, and edits nothing if nothing was changed', async () => {
    const lost = failWith(new NetworkError());
    await expect(send(open(), lost)).rejects.toThrow(NetworkError);

    const create = vi.fn().mockResolvedValue('first');
    expect(await send(open(), create)).toBe('first');
    expect(create.mock.calls).toEqual(lost.mock.calls);
  });

  it('forgets the key of a send that was refused', async () => {
    await expect(send(open(), failWith(new ApiError(400, '')))).rejects.toThrow(ApiError);
    expect(localStorage).toHaveLength(0);
  });

  it('takes a new key if what the first send made has been deleted', async () => {
    open().update({ sendingKey: 'spent' });
    const create = vi.fn().mockRejectedValueOnce(new ApiError(404, '')).mockResolvedValue('second');

    expect(await send(open(), create)).toBe('second');
    expect(create.mock.lastCall).not.toEqual(['spent']);
  });

  it('edits nothing once it is stopped, and says so', async () => {
    open().update({ sendingKey: 'used', isChangedSinceSent: true });
    const sending = send(open(), async () => 'first', AbortSignal.abort());
    await expect(sending).rejects.toThrow('without your later changes');
  });
});
