import { codeElement } from '@common/html/code';
import { plural } from '@common/numbers';
import { writeComment, writeRung } from '@common/plc/formats/rockwell/write-rung';
import { canRun, networksOf, type Network, type Source } from '@common/plc/model/project';
import { CodeBlock } from '@web/features/content/code-block';
import { textOf, type Extras } from '@web/features/ladder/network-view';
import { RoutineDrawing } from '@web/features/ladder/routine-drawing';
import { PlaceActions } from '@web/features/viewers/place-actions';
import type { ViewerProps } from '@web/features/viewers/viewer';
import { Button } from '@web/ui/button';
import { EmptyState } from '@web/ui/empty-state';
import { EyeOff } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { addressOf } from './pages';
import { RoutineText } from './routine-text';

interface RoutinePageProps extends Source, Pick<ViewerProps, 'file' | 'linkTo' | 'quote'> {
  linked?: Network;
  line?: number;
}

export function RoutinePage(props: RoutinePageProps): ReactElement {
  const { unit, routine, line } = props;
  const description =
    routine.description ?? (unit.routines.length === 1 ? unit.description : undefined);
  return (
    <div className="flex h-full flex-col">
      {description && (
        <p className="max-h-20 shrink-0 overflow-y-auto border-b px-3 py-2 text-xs wrap-anywhere whitespace-pre-line text-muted">
          {description}
        </p>
      )}
      <div className="min-h-0 flex-1">
        {routine.kind === 'networks' && <Networks {...props} />}
        {routine.kind === 'text' && (
          <RoutineText
            code={routine.code}
            syntax={routine.syntax}
            declaration={routine.declaration}
            line={line}
          />
        )}
        {routine.kind === 'unreadable' && (
          <EmptyState
            icon={EyeOff}
            title={`${routine.language} cannot be drawn here`}
            description={`Not drawn: ${routine.reason}.`}
          />
        )}
      </div>
    </div>
  );
}

/** As rung text, with its comment and the presets from its tags, so that it is drawn and runs in the reply. */
function quotedCode(network: Network): { code: string; language: string } {
  if (network.kind !== 'ladder')
    return {
      code: textOf(network),
      language: network.kind === 'text' ? network.syntax : 'plaintext',
    };
  const comment = [network.title, network.comment].filter(Boolean).join('\n');
  const lines = [
    comment && writeComment(comment),
    `Rung ${network.number}: ${writeRung(network.series)}`,
  ];
  return { code: lines.filter(Boolean).join('\n'), language: 'ladder' };
}

function Networks({
  project,
  unit,
  routine,
  linked,
  file,
  linkTo,
  quote,
}: RoutinePageProps): ReactElement {
  const [textFor, setTextFor] = useState<{ linked?: Network } | null>(null);
  const source = useMemo(() => ({ project, unit, routine }), [project, unit, routine]);
  const networks = networksOf(routine);
  const noun = project.rules.noun.toLowerCase();
  const extras = useMemo(
    (): Extras => ({
      drawCode: ({ code, syntax }) => <CodeBlock code={code} language={syntax} />,
      actionsOf: (network) => (
        <PlaceActions
          name={`${noun} ${network.number}`}
          at={addressOf(unit, routine, network)}
          source={`${file.name}, ${routine.name}, ${noun} ${network.number}`}
          quoted={() => [codeElement(quotedCode(network))]}
          {...{ linkTo, quote }}
        />
      ),
    }),
    [noun, unit, routine, file.name, linkTo, quote],
  );
  if (networks.length === 0)
    return <EmptyState icon={EyeOff} title={`This routine has no ${noun}s`} />;

  // Going to a rung from the cross-reference brings the drawing back.
  if (textFor && textFor.linked === linked) {
    return (
      <div className="flex h-full flex-col">
        <div className="flex justify-end border-b px-2 py-1.5">
          <Button size="sm" variant="ghost" autoFocus onClick={() => setTextFor(null)}>
            Show diagram
          </Button>
        </div>
        <div className="min-h-0 flex-1">
          <RoutineText code={networks.map(textOf).join('\n')} syntax="plaintext" />
        </div>
      </div>
    );
  }
  return (
    <RoutineDrawing source={source} canRun={canRun(routine)} extras={extras} linked={linked}>
      <span className="max-sm:hidden">
        {routine.language} · {plural(networks.length, noun)}
      </span>
      {networks.every(({ text }) => text !== undefined) && (
        <Button size="sm" variant="ghost" onClick={() => setTextFor({ linked })}>
          Show text
        </Button>
      )}
    </RoutineDrawing>
  );
}
