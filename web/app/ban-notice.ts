import { describeBan } from '@common/accounts';
import { onEvent } from '@web/data/events';
import { readStored, writeStored } from '@web/data/storage';
import { toastError } from '@web/ui/toast';

const NOTICE_KEY = 'ban-notice';
const SHOWN_MS = 10 * 60_000;
const KEPT_MS = 10_000;

function show(notice: string): void {
  toastError(notice, { title: 'You are signed out', durationMs: SHOWN_MS });
}

function forget(): void {
  writeStored(NOTICE_KEY, null);
}

/** A page for members soon gives way to the sign-in page, so the notice is kept for that to show. */
export function tellOfBans(): void {
  const kept = readStored(NOTICE_KEY);
  if (kept) show(kept);
  forget();
  onEvent('account:banned', (ban) => {
    const notice = describeBan(ban);
    show(notice);
    writeStored(NOTICE_KEY, notice);
    setTimeout(forget, KEPT_MS);
  });
}
