import { directionOf } from '@common/direction';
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
        {bio && (
          <div className="max-w-prose">
            {bio.split('\n').map((line, at) => (
              <p key={at} dir={directionOf(line)} className="min-h-lh">
                {line}
              </p>
            ))}
          </div>
        )}
        {expertise && (
          <dl>
            <dt className="text-xs text-muted">Areas of expertise</dt>
            <dd className="mt-0.5">
              <bdi dir={directionOf(expertise)}>{expertise}</bdi>
            </dd>
          </dl>
        )}
      </div>
    </Card>
  );
}
