import type { ProfileDetails } from '@common/schemas/users';
import { Avatar } from '@web/ui/avatar';
import { Card } from '@web/ui/card';
import { StaffMark } from '@web/ui/staff-mark';
import { CalendarDays, MapPin, Wrench } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

const monthAndYear = new Intl.DateTimeFormat('en-US', { month: 'short', year: 'numeric' });

export function SummaryCard({
  member,
  children,
}: {
  member: ProfileDetails;
  children?: ReactNode;
}): ReactElement {
  const names = [member.firstName, member.lastName].flatMap((name) => name?.trim() || []);
  const initials = names.map(([letter]) => letter).join('');
  const facts = [
    { icon: CalendarDays, text: `Joined ${monthAndYear.format(Date.parse(member.createdAt))}` },
    { icon: MapPin, text: member.location },
    { icon: Wrench, text: member.experience && `${member.experience} years of experience` },
  ].filter(({ text }) => text);

  return (
    <Card className="wrap-anywhere">
      <div className="flex flex-col items-center p-5 text-center">
        <Avatar member={member} initials={initials || undefined} size="lg" />
        <h1 dir="auto" className="mt-3 text-lg font-semibold">
          {names.join(' ') || `@${member.username}`}
        </h1>
        {names.length > 0 && (
          <p dir="auto" className="text-sm text-muted">
            @{member.username}
          </p>
        )}
        {member.title && (
          <p dir="auto" className="mt-2 text-sm font-medium">
            {member.title}
          </p>
        )}
        {member.selfAppointedTitle && (
          <p dir="auto" className="text-sm text-muted italic">
            {member.selfAppointedTitle}
          </p>
        )}
        <div className="mt-2 flex empty:hidden">
          <StaffMark member={member} />
        </div>
        {children}
      </div>
      <ul className="grid gap-2 border-t px-5 py-4 text-sm text-muted">
        {facts.map(({ icon: Icon, text }, index) => (
          <li key={index} className="flex gap-2">
            <Icon aria-hidden className="mt-0.5 size-4 shrink-0" />
            <bdi>{text}</bdi>
          </li>
        ))}
      </ul>
    </Card>
  );
}
