import type { ReactElement, ReactNode } from 'react';
import { FONT_SIZE } from './text';

/** A drawing that is too wide shrinks this far, and then scrolls. */
export const SMALLEST_SCALE = 0.8;

export function scaleOf(width: number, room: number): number {
  return room > 0 ? Math.min(1, Math.max(room / width, SMALLEST_SCALE)) : 1;
}

interface CanvasProps {
  /** Such as "Rung 3". */
  name: string;
  description: string;
  width: number;
  height: number;
  room: number;
  children: ReactNode;
}

export function Canvas({
  name,
  description,
  width,
  height,
  room,
  children,
}: CanvasProps): ReactElement {
  const scale = scaleOf(width, room);
  const scrolls = room > 0 && width * SMALLEST_SCALE > room;
  return (
    <div
      {...(scrolls && { tabIndex: 0, role: 'group', 'aria-label': `${name}, scrolls` })}
      className="overflow-x-hidden -outline-offset-2! [[tabindex]]:overflow-x-auto"
    >
      <svg
        role="img"
        aria-label={`${name}: ${description}`}
        viewBox={`0 0 ${width} ${height}`}
        width={width * scale}
        height={height * scale}
        fontSize={FONT_SIZE}
        className="block max-w-none fill-none stroke-ink font-mono [font-variant-ligatures:none]"
      >
        {/* Shifted by half a pixel, so that one-pixel lines are sharp. */}
        <g transform="translate(-0.5 0.5)" strokeLinecap="square">
          {children}
        </g>
      </svg>
    </div>
  );
}
