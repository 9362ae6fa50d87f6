import { plural } from '@common/numbers';
import type { Project, Unit } from '@common/plc/model/project';
import { Scope } from '@common/plc/model/scope';
import { findMentions, type Mention } from '@common/plc/review/cross-reference';
import { Badge } from '@web/ui/badge';
import { Button, IconButton } from '@web/ui/button';
import { X } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';

const BATCH = 100;

interface CrossReferenceProps {
  project: Project;
  /** The unit as which the operand is looked up. */
  unit?: Unit;
  operand: string;
  onGo: (mention: Mention) => void;
  onClose: () => void;
}

export function CrossReference({
  project,
  unit,
  operand,
  onGo,
  onClose,
}: CrossReferenceProps): ReactElement {
  // What writes a tag is what one looks for first.
  const mentions = useMemo(
    () =>
      findMentions(project, unit, operand).sort(
        (a, b) => Number(b.access === 'writes') - Number(a.access === 'writes'),
      ),
    [project, unit, operand],
  );
  const [shown, setShown] = useState(BATCH);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const description = new Scope(project, unit).describe(operand);

  return (
    <section aria-label="Cross-reference" className="flex max-h-2/5 shrink-0 flex-col border-t">
      <div className="flex items-center gap-2 bg-sunken pr-1 pl-3 text-sm">
        <h3
          ref={heading}
          tabIndex={-1}
          className="min-w-0 py-1 font-mono text-xs font-bold wrap-anywhere outline-none"
        >
          {operand}
        </h3>
        <span className="min-w-0 flex-1 truncate text-xs text-muted">
          {[
            mentions.length > 0 ? plural(mentions.length, 'use') : 'Not used in this export',
            description,
          ]
            .filter(Boolean)
            .join(' · ')}
        </span>
        <IconButton size="sm" icon={X} label="Close the cross-reference" onClick={onClose} />
      </div>
      <ul className="overflow-y-auto">
        {mentions.slice(0, shown).map((mention, index) => {
          const { network, line, access, routine } = mention;
          const where = [
            mention.unit.name !== routine.name && mention.unit.name,
            routine.name,
            network && `${project.rules.noun} ${network.number}`,
            line && `Line ${line}`,
          ];
          return (
            <li key={index} className="border-t">
              <button
                type="button"
                onClick={() => onGo(mention)}
                className="flex w-full flex-wrap items-center gap-x-3 px-3 py-1.5 text-left text-xs -outline-offset-2 hover:bg-sunken"
              >
                <Badge
                  tone={access === 'writes' ? 'accent' : 'neutral'}
                  className="w-14 justify-center capitalize"
                >
                  {access}
                </Badge>
                <span className="min-w-0 wrap-anywhere">{where.filter(Boolean).join(' › ')}</span>
                <span className="min-w-32 flex-1 truncate font-mono text-muted">
                  {mention.text}
                </span>
              </button>
            </li>
          );
        })}
        {mentions.length > shown && (
          <li className="border-t p-2">
            <Button size="sm" onClick={() => setShown(shown + BATCH)}>
              Show More ({mentions.length - shown})
            </Button>
          </li>
        )}
      </ul>
    </section>
  );
}
