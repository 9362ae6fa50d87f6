import { show, textOf } from '@web/shared/testing';
import { Suspense } from 'react';
import { expect, it } from 'vitest';
import { lazyDialog } from './lazy-named';

it('keeps the page on screen while a dialog loads', async () => {
  const SlowDialog = lazyDialog('SlowDialog', () => new Promise(() => null));
  await show(
    <Suspense>
      <h1>Tags</h1>
      <SlowDialog onClose={() => null} />
    </Suspense>,
  );
  expect(textOf('h1')).toEqual(['Tags']);
});
