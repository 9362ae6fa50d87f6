import { formatSize } from '@common/format-size';
import { messageOf, Refusal } from '@web/data/api-error';
import { textOfBlob } from '@web/features/viewers/blob-text';
import { InnerFilesContext } from '@web/features/viewers/inner-files';
import { namesLines } from '@web/features/viewers/text-places';
import type { ViewerProps } from '@web/features/viewers/viewer';
import { Button } from '@web/ui/button';
import { EmptyState } from '@web/ui/empty-state';
import { Loading } from '@web/ui/spinner';
import { FileX } from 'lucide-react';
import { Suspense, useEffect, useReducer, useState, type ReactElement } from 'react';
import { WithTextSwitch } from './text-switch';
import { TEXT_VIEWER, viewersOf, type FileFacts, type Viewer } from './viewers';

interface FileViewProps extends Pick<ViewerProps, 'at' | 'linkTo' | 'quote'> {
  facts: FileFacts;
  /** Must be the same function at each render. */
  load: (signal: AbortSignal) => Promise<Blob>;
}

interface Loaded {
  blob: Blob;
  /** The start of its text. */
  start: string;
}

const START_BYTES = 4_096;
const INNER_FILES = { View: FileView, hasViewer: (file: FileFacts) => viewersOf(file).length > 0 };

async function withStart(blob: Blob): Promise<Loaded> {
  return { blob, start: await textOfBlob(blob.slice(0, START_BYTES)) };
}

function tooLarge({ maxBytes }: Viewer): string {
  return `Files of this kind open up to ${formatSize(maxBytes)}.`;
}

/** Fetches a file, and shows it in the first viewer that takes it. */
export function FileView({ facts, load, ...rest }: FileViewProps): ReactElement {
  const [loaded, setLoaded] = useState<Loaded | { error: unknown } | null>(null);
  const [reasons, decline] = useReducer((all: string[], reason: string) => [...all, reason], []);
  const isAtLines = namesLines(rest.at);
  const start = loaded && 'start' in loaded ? loaded.start : '';
  const isMeantFor = ({ isMeant }: Viewer): boolean => isMeant?.(facts.name, start) ?? true;
  // A link to a line tries no other viewer, so it offers none that would most likely decline.
  const all = viewersOf(facts).filter((each) => !isAtLines || isMeantFor(each));
  const viewers = all.filter(({ maxBytes }) => facts.size <= maxBytes);
  const needsLoading = !loaded && viewers.length > 0;
  useEffect(() => {
    if (!needsLoading) return;
    const wanted = new AbortController();
    void load(wanted.signal)
      .then(withStart)
      .catch((error: unknown) => ({ error }))
      .then((result) => wanted.signal.aborted || setLoaded(result));
    return () => wanted.abort();
  }, [load, needsLoading]);

  const viewer = viewers[reasons.length];
  const [complaint] = all
    .slice(0, viewer && all.indexOf(viewer))
    .filter(isMeantFor)
    .map((passed) => reasons[viewers.indexOf(passed)] ?? tooLarge(passed));
  const waiting = <Loading label="Opening the file..." />;
  if (!viewer) {
    return <EmptyState icon={FileX} title="This file cannot be shown" description={complaint} />;
  }
  if (!loaded) return waiting;
  if ('error' in loaded) {
    return (
      <EmptyState
        icon={FileX}
        title="This file could not be opened"
        description={messageOf(loaded.error, 'It could not be downloaded')}
      >
        {!(loaded.error instanceof Refusal) && (
          <Button onClick={() => setLoaded(null)}>Try Again</Button>
        )}
      </EmptyState>
    );
  }
  const shows = viewers.includes(TEXT_VIEWER) ? viewer.shows : undefined;
  const opened = { file: { name: facts.name, blob: loaded.blob }, ...rest };
  const view = (
    <Suspense fallback={waiting}>
      <viewer.View {...opened} decline={decline} />
    </Suspense>
  );
  return (
    <div className="flex h-full flex-col gap-2">
      {complaint && (
        <p
          role="status"
          className="rounded-lg bg-warning-soft px-3 py-2 text-sm wrap-anywhere text-warning"
        >
          <span className="font-semibold">Shown as text.</span> {complaint}
        </p>
      )}
      <div className="min-h-0 flex-1">
        <InnerFilesContext value={INNER_FILES}>
          {shows ? (
            <WithTextSwitch other={shows} {...opened}>
              {view}
            </WithTextSwitch>
          ) : (
            view
          )}
        </InnerFilesContext>
      </div>
    </div>
  );
}
