import { Button, IconButton } from '@web/ui/button';
import { ChevronLeft, ChevronRight, Layers, Maximize2, Ruler, ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import {
  along,
  fitted,
  panned,
  shareOf,
  shownPens,
  wholeSpan,
  zoomed,
  type View,
} from './chart/view';
import { nearestTime } from './reading/lookup';
import type { Span, Trend } from './reading/trend';

interface ToolbarProps {
  trend: Trend;
  view: View;
  onChange: (change: Partial<View>) => void;
  /** Stand at its far end. */
  children: ReactNode;
}

const TOGGLE = {
  variant: 'ghost',
  size: 'sm',
  className: 'aria-pressed:bg-accent-soft max-sm:px-2',
} as const;

export function Toolbar({ trend, view, onChange, children }: ToolbarProps): ReactElement {
  const span = view.span ?? wholeSpan(trend);
  const shown = shownPens(trend, view);
  const hasCursors = view.cursors.length > 0;
  // Zooming in keeps the cursors in sight, since they mark what the reader is after.
  const middle = shareOf(span, view.cursors.reduce((sum, x) => sum + x, 0) / view.cursors.length);
  const moves = [
    {
      label: 'Zoom in',
      icon: ZoomIn,
      to: zoomed(span, 0.5, middle >= 0 && middle <= 1 ? middle : 0.5),
    },
    { label: 'Zoom out', icon: ZoomOut, to: zoomed(span, 2) },
    { label: 'Earlier', icon: ChevronLeft, to: panned(span, -0.5) },
    { label: 'Later', icon: ChevronRight, to: panned(span, 0.5) },
    { label: 'Show all', icon: Maximize2, to: wholeSpan(trend) },
  ];
  const isHere = (other: Span | null): boolean =>
    other?.from === view.span?.from && other?.to === view.span?.to;

  function toggleCursors(): void {
    const near = (share: number, side: -1 | 1): number | undefined =>
      nearestTime(shown, along(span, share), side) ?? nearestTime(shown, along(span, share));
    const thirds = [near(1 / 3, -1), near(2 / 3, 1)].filter((x) => x !== undefined);
    onChange({ cursors: hasCursors ? [] : thirds });
  }

  return (
    <div className="flex flex-wrap items-center sm:gap-0.5">
      {moves.map(({ label, icon, to }) => (
        <IconButton
          key={label}
          size="sm"
          icon={icon}
          label={label}
          // Not `disabled`, which would drop the keyboard's focus at the last step.
          aria-disabled={isHere(fitted(trend, to))}
          className="aria-disabled:opacity-40"
          onClick={() => onChange({ span: fitted(trend, to) })}
        />
      ))}
      <span className="mx-1 h-5 border-l" />
      <Button {...TOGGLE} icon={Ruler} aria-pressed={hasCursors} onClick={toggleCursors}>
        <span className="max-sm:sr-only">Cursors</span>
      </Button>
      {trend.pens.filter(({ isDigital, min }) => !isDigital && !Number.isNaN(min)).length > 1 && (
        <Button
          {...TOGGLE}
          icon={Layers}
          aria-pressed={view.sharesScale}
          onClick={() => onChange({ sharesScale: !view.sharesScale })}
        >
          <span className="max-sm:sr-only">One scale</span>
        </Button>
      )}
      <span className="ml-auto flex">{children}</span>
    </div>
  );
}
