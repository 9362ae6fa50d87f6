import { plural } from '@common/numbers';
import { fetchMailStatus } from '@web/data/api/mail';
import { useLiveRead } from '@web/data/live/use-live-read';
import { RelativeTime } from '@web/ui/relative-time';
import { MailWarning } from 'lucide-react';
import type { ReactElement } from 'react';

export function MailAlert(): ReactElement | null {
  // On any list's change, since deleting an account also deletes its mail.
  const { data } = useLiveRead(fetchMailStatus, { room: 'admin', rereadOn: ['admin:changed'] });
  if (!data?.failure) return null;
  return (
    <section
      aria-label="Mail"
      className="flex gap-3 rounded-lg border border-warning/30 bg-warning-soft p-4 sm:px-5"
    >
      <MailWarning aria-hidden className="mt-0.5 size-5 shrink-0 text-warning" />
      <div className="min-w-0 space-y-1 text-sm">
        {/* The heading alone is announced: the rest changes with every attempt. */}
        <div role="alert">
          <h2 className="text-base font-semibold text-warning">Mail is failing</h2>
        </div>
        <p className="wrap-anywhere">{data.failure.cause}</p>
        <p className="text-muted">
          It began <RelativeTime date={data.failure.since} />.{' '}
          {plural(data.waiting, 'mail is', 'mails are')} waiting, and will be tried again.
        </p>
      </div>
    </section>
  );
}
