import { clsx } from 'clsx';
import { useState, type ReactElement } from 'react';

const SIZES = {
  xs: 'size-5 text-[0.625rem]',
  sm: 'size-7 text-xs',
  md: 'size-9 text-sm',
  lg: 'size-20 text-2xl',
};

interface AvatarProps {
  member: { username: string; profileImageUrl: string | null };
  /** Shown with no image; by default the first letter of the username. */
  initials?: string;
  size?: keyof typeof SIZES;
}

/** Decorative: the member's name always stands beside it. */
export function Avatar({ member, initials, size = 'md' }: AvatarProps): ReactElement {
  const [brokenUrl, setBrokenUrl] = useState<string | null>(null);
  const url = member.profileImageUrl;
  const [firstLetter = 'U'] = member.username;
  return (
    <span
      aria-hidden
      className={clsx(
        'inline-flex shrink-0 items-center justify-center overflow-hidden rounded-full border bg-sunken font-semibold text-muted uppercase select-none',
        SIZES[size],
      )}
    >
      {url && url !== brokenUrl ? (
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
