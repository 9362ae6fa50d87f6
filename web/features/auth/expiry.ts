import { formatMoment } from '@web/ui/format';

export function describeExpiry({ expiresAt }: { expiresAt: string }): string {
  return `Works once, until ${formatMoment(expiresAt)}`;
}
