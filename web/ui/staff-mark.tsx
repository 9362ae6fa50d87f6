import type { Role } from '@common/abilities';
import { Shield, ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Badge } from './badge';

const MARKS = {
  admin: { icon: ShieldCheck, label: 'ADMIN' },
  moderator: { icon: Shield, label: 'MODERATOR' },
};

/** Stands beside the name of an admin or a moderator. An ordinary member has none. */
export function StaffMark({ member: { role } }: { member: { role: Role } }): ReactElement | null {
  if (role === 'member') return null;
  const { icon, label } = MARKS[role];
  return (
    <Badge icon={icon} className="shrink-0">
      {label}
    </Badge>
  );
}
