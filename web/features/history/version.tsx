import { directionOf } from '@common/direction';
import type { Revision } from '@common/schemas/revisions';
import { RichContent } from '@web/features/content/rich-content';
import { Byline } from '@web/features/posts/byline';
import { Badge } from '@web/ui/badge';
import { Button } from '@web/ui/button';
import { formatMoment } from '@web/ui/format';
import { CircleCheck, EyeOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Changes } from './changes';
import type { Edited } from './edited';
import { VersionActions } from './version-actions';

/** A longer text waits to be opened, so that the page never works on several at once. */
const SHORT_TEXT = 20_000;

interface VersionProps {
  record: Edited;
  version: Revision;
  /** The nearest earlier version that the viewer can read. */
  before: Revision | undefined;
  isCurrent: boolean;
  isFirstShown: boolean;
  onChanged: (isRestored: boolean) => void;
}

function WholeText({ version: { title, content } }: { version: Revision }): ReactElement {
  return (
    <div className="space-y-2">
      {title && (
        <p dir={directionOf(title)} className="font-semibold wrap-anywhere">
          {title}
        </p>
      )}
      <RichContent html={content} />
    </div>
  );
}

function Note({ children }: { children: string }): ReactElement {
  return <p className="text-sm text-muted">{children}</p>;
}

export function Version(props: VersionProps): ReactElement {
  const { record, version, before, isCurrent, isFirstShown, onChanged } = props;
  const { number, editor, createdAt, content, isHidden, isErased } = version;
  const isShort = Math.max(content.length, before?.content.length ?? 0) < SHORT_TEXT;
  const [isOpen, setIsOpen] = useState(isFirstShown || isShort);
  const [isWhole, setIsWhole] = useState(false);
  const compared = isWhole ? undefined : before;

  function toggle(): void {
    if (isOpen) setIsWhole(!isWhole);
    setIsOpen(true);
  }

  return (
    <section aria-label={`Version ${number}`} className="rounded-lg border">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1 rounded-t-lg border-b bg-canvas px-3 py-2 sm:px-4">
        <h3 className="text-sm font-semibold">Version {number}</h3>
        {isCurrent && <Badge tone="accent">CURRENT</Badge>}
        {version.isAccepted && (
          <Badge tone="success" icon={CircleCheck}>
            ACCEPTED
          </Badge>
        )}
        {editor.id !== record.author.id && <Badge tone="warning">EDITED BY STAFF</Badge>}
        {isHidden && <Badge icon={EyeOff}>{isErased ? 'ERASED' : 'HIDDEN'}</Badge>}
        <p className="ml-auto text-xs text-muted">{formatMoment(createdAt)}</p>
      </div>
      <div className="space-y-3 p-3 sm:px-4">
        <Byline record={{ author: editor, createdAt }} />
        {version.followsUnkeptEdits && (
          <Note>It had been edited before. Those versions were not kept.</Note>
        )}
        {!content && (
          <Note>
            {isErased ? 'An admin erased this version.' : 'Only staff can read this version.'}
          </Note>
        )}
        {content && isOpen && compared && compared.number < number - 1 && (
          <Note>{`Compared with version ${compared.number}.`}</Note>
        )}
        {content &&
          isOpen &&
          (compared ? (
            <Changes before={compared} after={version} />
          ) : (
            <WholeText version={version} />
          ))}
        {content && (
          <div className="-mx-2.5 -mb-1.5 flex flex-wrap empty:hidden">
            {(before ?? !isOpen) && (
              <Button variant="ghost" size="sm" onClick={toggle}>
                {before && (isWhole || !isOpen) ? 'Show Changes' : 'Show Whole Text'}
              </Button>
            )}
            {!isCurrent && <VersionActions record={record} version={version} onDone={onChanged} />}
          </div>
        )}
      </div>
    </section>
  );
}
