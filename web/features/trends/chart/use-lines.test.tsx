import { press, show, textOf } from '@web/shared/testing';
import { useState } from 'react';
import { expect, it } from 'vitest';
import { useLines } from './use-lines';

const wanted = { pens: [0], span: { from: 0, to: 1 }, columns: 10 };
const ended = () => new Promise(() => null);
const working = () => Promise.resolve([[[0], [42]]]);

function Plot() {
  const [isReadAgain, setIsReadAgain] = useState(false);
  const lines = useLines(isReadAgain ? working : ended, wanted);
  return (
    <button type="button" aria-label="Read again" onClick={() => setIsReadAgain(true)}>
      {lines?.get(0)?.[1]}
    </button>
  );
}

it('does not wait for the answer of a worker that another has replaced', async () => {
  await show(<Plot />);
  await press('Read again');
  expect(textOf('button')).toEqual(['42']);
});
