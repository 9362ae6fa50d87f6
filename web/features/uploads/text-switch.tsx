import { namesLines } from '@web/features/viewers/text-places';
import type { ViewerProps } from '@web/features/viewers/viewer';
import { Button } from '@web/ui/button';
import { EmptyState } from '@web/ui/empty-state';
import { Loading } from '@web/ui/spinner';
import { clsx } from 'clsx';
import { FileX } from 'lucide-react';
import { Suspense, useState, type ReactElement, type ReactNode } from 'react';
import { TEXT_VIEWER } from './viewers';

type OpenedProps = Omit<ViewerProps, 'decline'>;

interface WithTextSwitchProps extends OpenedProps {
  /** The name of the view that is not the text. */
  other: string;
  /** That view. */
  children: ReactNode;
}

function FileText(props: OpenedProps): ReactElement {
  const [reason, decline] = useState('');
  if (reason) {
    return <EmptyState icon={FileX} title="This file has no text to show" description={reason} />;
  }
  return (
    <Suspense fallback={<Loading label="Opening the file..." />}>
      <TEXT_VIEWER.View {...props} decline={decline} />
    </Suspense>
  );
}

/** A view of a file, or its text. It fills its parent. */
export function WithTextSwitch({ other, children, ...opened }: WithTextSwitchProps): ReactElement {
  const [isText, setIsText] = useState(namesLines(opened.at));
  const [hasShownOther, setHasShownOther] = useState(false);
  if (!isText && !hasShownOther) setHasShownOther(true);
  return (
    <div className="flex h-full flex-col gap-2">
      <div role="group" aria-label="Show the file as" className="flex gap-1">
        {[false, true].map((givesText) => (
          <Button
            key={String(givesText)}
            size="sm"
            variant="ghost"
            aria-pressed={givesText === isText}
            className="aria-pressed:bg-accent-soft aria-pressed:text-ink"
            onClick={() => setIsText(givesText)}
          >
            {givesText ? 'Text' : other}
          </Button>
        ))}
      </div>
      <div className="relative min-h-0 flex-1">
        {/* Kept under the text at its full size, with its zoom and how far it is scrolled. */}
        <div inert={isText} className={clsx('h-full', isText && 'invisible')}>
          {hasShownOther && children}
        </div>
        {isText && (
          <div className="absolute inset-0">
            <FileText {...opened} />
          </div>
        )}
      </div>
    </div>
  );
}
