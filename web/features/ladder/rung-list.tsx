import { Button } from '@web/ui/button';
import { useState, type ReactElement } from 'react';
import type { OperandLabels } from './figure';
import type { Series } from './rung';
import { RungDrawing } from './rung-drawing';
import { RungSource } from './rung-source';

/** A routine may have thousands of rungs, which would take seconds to draw at once. */
const BATCH = 50;

export type ListedRung = { number: string; text: string; comment?: string } & (
  { series: Series } | { reason: string }
);

interface RungListProps {
  rungs: ListedRung[];
  /** The source text of all the rungs, if it holds more than their own texts joined. */
  text?: string;
  labels?: OperandLabels;
}

/** Copying and quoting read the `data-` attributes, since a drawing has no text of use. */
export function RungList({ rungs, text, labels }: RungListProps): ReactElement {
  const [shown, setShown] = useState(BATCH);
  return (
    <div
      data-rungs={text ?? rungs.map((rung) => rung.text).join('\n')}
      className="bg-surface py-3 pr-3 font-sans"
    >
      {rungs.slice(0, shown).map((rung, index) => (
        <Rung key={index} rung={rung} labels={labels} />
      ))}
      {rungs.length > shown && (
        <Button size="sm" className="mt-3 ml-9" onClick={() => setShown(shown + BATCH)}>
          Show More Rungs ({rungs.length - shown})
        </Button>
      )}
    </div>
  );
}

function Rung({ rung, labels }: { rung: ListedRung; labels?: OperandLabels }): ReactElement {
  return (
    <div data-rung={rung.text} className="grid grid-cols-[2.25rem_minmax(0,1fr)]">
      {rung.comment && (
        <div className="col-start-2 mr-px border-x-2 border-ink px-3 pt-3">
          <div className="rounded bg-sunken px-2.5 py-1.5 text-xs wrap-anywhere whitespace-pre-line text-muted">
            {rung.comment}
          </div>
        </div>
      )}
      {'series' in rung ? (
        <RungDrawing number={rung.number} series={rung.series} labels={labels} />
      ) : (
        <div className="col-start-2 mr-px border-x-2 border-ink">
          <RungSource text={`${rung.number}: ${rung.text}`} reason={rung.reason} />
        </div>
      )}
    </div>
  );
}
