import { CodeBlock } from '@web/features/content/code-block';
import type { OperandLabels } from '@web/features/ladder/figure';
import { parseLadder } from '@web/features/ladder/parse';
import { RungList, type ListedRung } from '@web/features/ladder/rung-list';
import { Button } from '@web/ui/button';
import { EmptyState } from '@web/ui/empty-state';
import { plural } from '@web/ui/format';
import { EyeOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Routine, RungText } from './read-l5x';

export function RoutineView({
  routine,
  labels,
}: {
  routine: Routine;
  labels: OperandLabels;
}): ReactElement {
  switch (routine.kind) {
    case 'ladder':
      return <LadderRoutine rungs={routine.rungs} labels={labels} />;
    case 'text':
      return <CodeBlock code={routine.code} language="iecst" />;
    case 'unreadable':
      return (
        <EmptyState
          icon={EyeOff}
          title={`${routine.language} cannot be drawn here`}
          description="Download the file and import it into Studio 5000 to see it."
        />
      );
  }
}

function LadderRoutine({
  rungs,
  labels,
}: {
  rungs: RungText[];
  labels: OperandLabels;
}): ReactElement {
  const [showsText, setShowsText] = useState(false);
  if (rungs.length === 0) return <EmptyState icon={EyeOff} title="This routine has no rungs" />;
  return (
    <>
      <div className="flex items-center justify-between border-b py-1 pr-1 pl-3 text-xs text-muted">
        {plural(rungs.length, 'rung')}
        <Button size="sm" variant="ghost" onClick={() => setShowsText(!showsText)}>
          {showsText ? 'Show diagram' : 'Show text'}
        </Button>
      </div>
      {showsText ? (
        <CodeBlock code={rungs.map((rung) => rung.text).join('\n')} language="plaintext" />
      ) : (
        <RungList rungs={rungs.map(parseRung)} labels={labels} />
      )}
    </>
  );
}

/** Each on its own, so that one faulty rung does not hide the rest. */
function parseRung(rung: RungText): ListedRung {
  const parsed = parseLadder(rung.text);
  return { ...rung, ...('reason' in parsed ? parsed : { series: parsed.rungs.flat() }) };
}
