import type { Role } from '@common/abilities';
import { clsx } from 'clsx';
import { Shield, ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Badge } from './badge';

const MARKS = {
  admin: { icon: ShieldCheck, label: 'ADMIN' },
  moderator: { icon: Shield, label: 'MODERATOR' },
};

interface StaffMarkProps {
  member: { role: Role };
  /** On a phone it shows the shield alone, which leaves room for the name. */
  isCompact?: boolean;
}

/** Stands beside the name of an admin or a moderator. An ordinary member has none. */
export function StaffMark({ member: { role }, isCompact }: StaffMarkProps): ReactElement | null {
  if (role === 'member') return null;
  const { icon, label } = MARKS[role];
  return (
    <Badge
      icon={icon}
      className={clsx('relative shrink-0', isCompact && 'max-sm:px-1 max-sm:[&>span]:sr-only')}
    >
      {label}
    </Badge>
  );
}
