import { announce } from '@api/db/transaction';

/** After changes in bulk: every server drops its cache, and every open page reads again. */
export function announceResync(): Promise<void> {
  return announce((tx) => {
    tx.push('everyone', 'resync', {});
    tx.touch('readers', 'stats', 'sections');
  });
}
