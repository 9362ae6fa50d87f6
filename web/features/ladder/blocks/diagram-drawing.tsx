import type { Diagram, Wire } from '@common/plc/model/parts';
import { Button } from '@web/ui/button';
import { Skeleton } from '@web/ui/skeleton';
import { clsx } from 'clsx';
import { use, useEffect, useMemo, useState, type ReactElement } from 'react';
import { create } from 'zustand';
import { Canvas } from '../figures/canvas';
import { describeDiagram } from '../figures/describe';
import { ROOMY, SYMBOL_HALF_HEIGHT as H, type Style } from '../figures/figure';
import { FigureDrawing } from '../figures/figure-drawing';
import { LiveContext, POWERED } from '../figures/live';
import { useWidth } from '../figures/use-width';
import { arrange } from './arrange';
import { layOutDiagram, type DiagramLayout } from './layout';

/** All diagrams fail together when the layout cannot be loaded, so all are tried again together. */
const useTries = create(() => 0);

interface DiagramDrawingProps {
  name: string;
  diagram: Diagram;
  describe: Style['describe'];
}

export function DiagramDrawing({ name, diagram, describe }: DiagramDrawingProps): ReactElement {
  const [room, measure] = useWidth();
  const skipped = use(LiveContext)?.skipped;
  const [layout, setLayout] = useState<DiagramLayout | 'failed'>();
  const tries = useTries();
  useEffect(() => {
    let isWanted = true;
    void layOutDiagram(diagram, { lineLength: ROOMY, describe, skipped }, arrange)
      .catch(() => 'failed' as const)
      .then((result) => isWanted && setLayout(result));
    return () => void (isWanted = false);
  }, [diagram, describe, skipped, tries]);
  const description = useMemo(() => describeDiagram(diagram).join('; '), [diagram]);

  return (
    <div ref={measure} aria-busy={!layout}>
      {!layout && <Skeleton className="m-3 h-24" />}
      {layout === 'failed' && (
        <p role="alert" className="flex flex-wrap items-center gap-3 p-3 text-sm text-muted">
          This diagram could not be laid out. Check the connection.
          <Button size="sm" onClick={() => useTries.setState(tries + 1)}>
            Try Again
          </Button>
        </p>
      )}
      {typeof layout === 'object' && (
        <Canvas
          name={name}
          description={description}
          width={layout.width}
          height={layout.height}
          room={room}
        >
          <Parts layout={layout} />
        </Canvas>
      )}
    </div>
  );
}

function Parts({ layout: { figures, routes } }: { layout: DiagramLayout }): ReactElement {
  const live = use(LiveContext);
  const hasPower = (wire: Wire): boolean => live?.hasPower(wire) ?? false;
  const powers = new Map<string, boolean>();
  for (const { wire } of routes) {
    for (const [side, end] of [
      ['in', wire.to],
      ['out', wire.from],
    ] as const) {
      if (end === 'rail') continue;
      powers
        .set(`${end.part} ${side} ${end.role}`, hasPower(wire))
        .set(`${end.part} ${side} `, hasPower(wire));
    }
  }
  return (
    <>
      {routes.map(({ wire, points, junctions }, index) => (
        <g key={index} className={clsx(hasPower(wire) && POWERED)}>
          <path d={`M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`} />
          {wire.from === 'rail' &&
            points
              .slice(0, 1)
              .map(({ x, y }) => (
                <path
                  key={x}
                  d={`M${x} ${y - H - 3}v${2 * H + 6}`}
                  className="stroke-ink stroke-2"
                />
              ))}
          {junctions.map(({ x, y }, key) => (
            <circle key={key} cx={x} cy={y} r={2} className="fill-ink" />
          ))}
        </g>
      ))}
      {figures.map(({ x, y, figure }, index) => (
        <g key={index} transform={`translate(${x} ${y})`}>
          <FigureDrawing
            figure={figure}
            powerAt={(side, role = '') => powers.get(`${index} ${side} ${role}`)}
          />
        </g>
      ))}
    </>
  );
}
