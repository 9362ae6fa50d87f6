import type { Profile } from '@common/schemas/users';
import { Card, CardHeader } from '@web/ui/card';
import type { ReactElement } from 'react';

export function AboutCard({
  member: { bio, expertise },
}: {
  member: Profile;
}): ReactElement | null {
  if (!bio && !expertise) return null;
  return (
    <Card as="section" aria-label="About">
      <CardHeader title="About" />
      <div className="grid gap-4 p-4 text-sm wrap-anywhere sm:p-5">
        {bio && <p className="max-w-prose whitespace-pre-line">{bio}</p>}
        {expertise && (
          <dl>
            <dt className="text-xs text-muted">Areas of expertise</dt>
            <dd className="mt-0.5">{expertise}</dd>
          </dl>
        )}
      </div>
    </Card>
  );
}
