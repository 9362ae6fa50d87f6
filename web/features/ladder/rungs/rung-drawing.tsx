import type { Network } from '@common/plc/model/project';
import type { Change } from '@common/plc/review/changes';
import { use, useMemo, type ReactElement } from 'react';
import { Canvas, scaleOf } from '../figures/canvas';
import { describeSeries } from '../figures/describe';
import type { Style } from '../figures/figure';
import { FigureDrawing } from '../figures/figure-drawing';
import { LiveContext, POWERED } from '../figures/live';
import { useWidth } from '../figures/use-width';
import { layOutRung, type Source } from './layout';

const RAIL = 2;

interface RungDrawingProps {
  name: string;
  network: Network & { kind: 'ladder' };
  describe: Style['describe'];
  change?: Change;
  /** Stands left of the rail, level with the rung. */
  margin: string;
}

/** Two cells of a grid: the rung's number, and the rung between its rails. */
export function RungDrawing({
  name,
  network,
  describe,
  change,
  margin,
}: RungDrawingProps): ReactElement {
  const [room, measure] = useWidth();
  const live = use(LiveContext);
  const { series } = network;
  const skipped = live?.skipped;
  const { width, height, y, wires, figures } = useMemo(
    () => layOutRung(series, room - RAIL, { describe, skipped }),
    [series, room, describe, skipped],
  );
  const description = useMemo(() => describeSeries(series), [series]);
  const hasPower = (source: Source): boolean => live?.hasPower(source ?? network) ?? false;
  const pathOf = (isPowered: boolean): string =>
    wires
      .filter(({ source }) => hasPower(source) === isPowered)
      .map(({ line: [x1, y1, x2, y2] }) => `M${x1} ${y1}L${x2} ${y2}`)
      .join('');
  const scale = scaleOf(width + RAIL, room);

  return (
    <>
      <span
        aria-hidden
        className="col-start-1 pr-1.5 text-right font-mono text-xs leading-4 text-muted"
        style={{ paddingTop: y * scale - 8 }}
      >
        {margin}
      </span>
      <div ref={measure} className="border-l-2 border-ink">
        <Canvas
          name={name}
          description={description}
          width={width + RAIL}
          height={height}
          room={room}
        >
          <path d={pathOf(false)} />
          {live && <path d={pathOf(true)} className={POWERED} />}
          <path d={`M${width + RAIL / 2 + 0.5} 0V${height}`} strokeWidth={RAIL / scale} />
          {figures.map(({ x, y: top, figure, source }, index) => (
            <g key={index} transform={`translate(${x} ${top})`}>
              <FigureDrawing
                figure={figure}
                powerAt={(side) => hasPower(side === 'in' ? source : figure.part)}
                change={
                  change?.parts?.has(figure.part)
                    ? change.status === 'before'
                      ? 'before'
                      : 'after'
                    : undefined
                }
              />
            </g>
          ))}
        </Canvas>
      </div>
    </>
  );
}
