import { useForum } from '@web/data/forum-store';
import { clsx } from 'clsx';
import { LockKeyhole } from 'lucide-react';
import type { ReactElement } from 'react';
import { readersIn, sectionIn } from './section-tree';

interface PrivacyProps {
  sectionId: number | undefined;
  className?: string;
}

/** A lock, if the section is private. */
export function PrivateMark({ sectionId, className }: PrivacyProps): ReactElement | null {
  const isPrivate = useForum(({ sections }) => sectionIn(sections, sectionId)?.isPrivate);
  if (!isPrivate) return null;
  return (
    <span
      role="img"
      aria-label="Private"
      title="Private section"
      className={clsx('inline-flex shrink-0 text-muted', className)}
    >
      <LockKeyhole aria-hidden className="size-3.5" />
    </span>
  );
}

/** A line that says who reads the section, if it is private. */
export function PrivateNote({ sectionId, className }: PrivacyProps): ReactElement | null {
  const readers = useForum(({ sections }) => {
    const section = sectionIn(sections, sectionId);
    if (!section?.isPrivate) return null;
    const hasGroups = readersIn(sections, section.id).every((groupIds) => groupIds.length > 0);
    return hasGroups ? 'its groups and admins' : 'admins';
  });
  if (!readers) return null;
  return (
    <p className={clsx('flex gap-1.5 text-[0.8125rem] leading-5 text-muted', className)}>
      <LockKeyhole aria-hidden className="mt-0.75 size-3.5 shrink-0" />
      This section is private. Only {readers} can read it.
    </p>
  );
}
