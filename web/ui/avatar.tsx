import { clsx } from 'clsx';
import { useState, type ReactElement } from 'react';

const SIZES = {
  xs: 'size-5 text-[0.625rem]',
  sm: 'size-7 text-xs',
  md: 'size-9 text-sm',
  lg: 'size-20 text-2xl',
};

/** Neighbours differ in hue, as members who joined together have neighbouring ids. */
const COLORS = [
  'bg-sky-soft text-sky',
  'bg-clay-soft text-clay',
  'bg-violet-soft text-violet',
  'bg-moss-soft text-moss',
  'bg-rose-soft text-rose',
  'bg-teal-soft text-teal',
  'bg-sand-soft text-sand',
  'bg-plum-soft text-plum',
];

interface AvatarProps {
  member: { id: number; username: string; profileImageUrl: string | null };
  /** Shown with no image; by default the first letter of the username. */
  initials?: string;
  size?: keyof typeof SIZES;
}

/** Decorative: the member's name always stands beside it. */
export function Avatar({ member, initials, size = 'md' }: AvatarProps): ReactElement {
  const [brokenUrl, setBrokenUrl] = useState<string | null>(null);
  const url = member.profileImageUrl;
  const hasPicture = url && url !== brokenUrl;
  const [firstLetter = 'U'] = member.username;
  return (
    <span
      aria-hidden
      className={clsx(
        'inline-flex shrink-0 items-center justify-center overflow-hidden rounded-full font-semibold uppercase select-none',
        SIZES[size],
        hasPicture ? 'border bg-sunken' : COLORS[member.id % COLORS.length],
      )}
    >
      {hasPicture ? (
        <img
          src={url}
          alt=""
          loading="lazy"
          onError={() => setBrokenUrl(url)}
          className="size-full object-cover"
        />
      ) : (
        // The initials come from CSS, so that they are not part of the text of a surrounding link
        // or button.
        <span
          data-initials={initials ?? firstLetter}
          className="before:content-[attr(data-initials)]"
        />
      )}
    </span>
  );
}
