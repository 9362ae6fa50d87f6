import { useCallback, useMemo, useState, type ReactElement, type RefCallback } from 'react';
import { FONT_SIZE, type OperandLabels } from './figure';
import { FigureDrawing } from './figure-drawing';
import { layOutRung } from './layout';
import { describeSeries, type Series } from './rung';

const RAIL = 2;
/** A rung that is too wide shrinks this far, and then scrolls. */
const SMALLEST_SCALE = 0.8;

interface RungDrawingProps {
  number: string;
  series: Series;
  labels?: OperandLabels;
}

/** Two cells of a grid: the rung's number, and the rung between its rails. */
export function RungDrawing({ number, series, labels }: RungDrawingProps): ReactElement {
  const [room, measure] = useWidth();
  const { width, height, y, wires, figures } = useMemo(
    () => layOutRung(series, room - RAIL, labels),
    [series, room, labels],
  );
  const fit = room > 0 ? room / (width + RAIL) : 1;
  const scale = Math.max(fit, SMALLEST_SCALE);
  return (
    <>
      <span
        aria-hidden
        className="col-start-1 pr-1.5 text-right font-mono text-xs leading-4 text-muted"
        style={{ paddingTop: y * scale - 8 }}
      >
        {number}
      </span>
      <div
        ref={measure}
        {...(fit < scale && {
          tabIndex: 0,
          role: 'group',
          'aria-label': `Rung ${number}, scrolls`,
        })}
        className="overflow-x-hidden border-l-2 border-ink -outline-offset-2! [[tabindex]]:overflow-x-auto"
      >
        <svg
          role="img"
          aria-label={`Rung ${number}: ${describeSeries(series)}`}
          viewBox={`0 0 ${width + RAIL} ${height}`}
          width={(width + RAIL) * scale}
          height={height * scale}
          fontSize={FONT_SIZE}
          className="block max-w-none fill-none stroke-ink font-mono [font-variant-ligatures:none]"
        >
          <path d={`M${width + RAIL / 2} 0V${height}`} strokeWidth={RAIL / scale} />
          {/* Shifted by half a pixel, so that one-pixel lines are sharp. */}
          <g transform="translate(-0.5 0.5)" strokeLinecap="square">
            <path d={wires.map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`).join('')} />
            {figures.map((placed, index) => (
              <g key={index} transform={`translate(${placed.x} ${placed.y})`}>
                <FigureDrawing figure={placed.figure} />
              </g>
            ))}
          </g>
        </svg>
      </div>
    </>
  );
}

function useWidth(): [width: number, ref: RefCallback<HTMLElement>] {
  const [width, setWidth] = useState(0);
  const ref = useCallback((element: HTMLElement) => {
    // A fraction of a pixel too many would bring a scroll bar.
    const read = (): void => setWidth(Math.max(0, element.clientWidth - 1));
    const observer = new ResizeObserver(read);
    observer.observe(element);
    read();
    return () => observer.disconnect();
  }, []);
  return [width, ref];
}
