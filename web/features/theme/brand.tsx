import { DEFAULT_ACCENT } from '@common/accent';
import type { Logo } from '@common/schemas/site';
import { useSite } from '@web/data/site';
import type { ReactElement } from 'react';

/** Such a logo is taken to spell the forum's name. */
export function isWide({ width, height }: Logo): boolean {
  return width >= 2 * height;
}

/** The forum's logo and name, for a flex row. */
export function Brand(): ReactElement {
  const { name, logo, accent } = useSite();
  if (logo && isWide(logo)) {
    const { url, ...size } = logo;
    return (
      <img
        src={url}
        alt={name}
        {...size}
        className="h-8 w-auto max-w-44 min-w-0 object-contain object-left"
      />
    );
  }
  return (
    <>
      {logo ? (
        <img
          src={logo.url}
          alt=""
          width={logo.width}
          height={logo.height}
          className="h-8 w-auto shrink-0"
        />
      ) : (
        <BuiltInMark color={accent?.light.base} />
      )}
      <span className="max-w-48 truncate font-semibold tracking-tight">{name}</span>
    </>
  );
}

/** As public/favicon.svg, which cannot take the accent colour. */
function BuiltInMark({ color = DEFAULT_ACCENT }: { color?: string }): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 32 32" className="size-7 shrink-0">
      <rect width={32} height={32} rx={7} fill={color} />
      <path
        d="M5 23h3c3 0 3-15 7-15 3 0 3 7 6 7 2 0 2-2 6-2"
        fill="none"
        stroke="#fff"
        strokeWidth={2.6}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
