import type { Attachment } from '@common/schemas/content';
import { messageOf } from '@web/data/api-error';
import { fetchFileText } from '@web/data/api/uploads';
import { Button } from '@web/ui/button';
import { Dialog } from '@web/ui/dialog';
import { EmptyState } from '@web/ui/empty-state';
import { Loading } from '@web/ui/spinner';
import { FileX } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { readL5x, type L5xExport } from './read-l5x';
import { RoutineBrowser } from './routine-browser';

type Opened = { logic: L5xExport } | { reason: string; mayRetry?: true };

async function open(url: string): Promise<Opened> {
  let xml: string;
  try {
    xml = await fetchFileText(url);
  } catch (error) {
    return { reason: messageOf(error, 'It could not be downloaded.'), mayRetry: true };
  }
  try {
    const logic = readL5x(xml);
    return logic.routines.length > 0 ? { logic } : { reason: 'The export holds no routines.' };
  } catch (error) {
    return { reason: error instanceof Error ? error.message : 'It could not be read.' };
  }
}

export function L5xViewer({
  file,
  onClose,
}: {
  file: Attachment;
  onClose: () => void;
}): ReactElement {
  const [opened, setOpened] = useState<Opened | null>(null);
  useEffect(() => {
    if (!opened) void open(file.url).then(setOpened);
  }, [file.url, opened]);

  const logic = opened && 'logic' in opened ? opened.logic : null;
  return (
    <Dialog title={file.name} description={logic?.summary} size="xl" onClose={onClose}>
      {!opened && <Loading label="Reading the export..." />}
      {logic && <RoutineBrowser logic={logic} />}
      {opened && 'reason' in opened && (
        <EmptyState icon={FileX} title="There is no logic to show" description={opened.reason}>
          {opened.mayRetry && <Button onClick={() => setOpened(null)}>Try Again</Button>}
        </EmptyState>
      )}
    </Dialog>
  );
}
