import { escapeText } from '@common/html/tree';
import { RichContent } from '@web/features/content/rich-content';
import { AttachmentList } from '@web/features/uploads/attachment-list';
import { copyHtml } from '@web/shared/clipboard/copy-text';
import { Button } from '@web/ui/button';
import { Card, CardHeader } from '@web/ui/card';
import { DiscardDialog } from '@web/ui/discard-dialog';
import { toastError, toastSuccess } from '@web/ui/toast';
import { Copy } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useDraft } from './use-draft';
import type { Writing } from './writing';

const BLANK: Writing = { content: '', attachments: [] };

function copy({ title, content }: Writing): void {
  const html = title ? `<h2>${escapeText(title)}</h2>${content}` : content;
  if (copyHtml(html)) toastSuccess('Text copied to clipboard!');
  else toastError('Failed to copy text');
}

interface KeptDraftProps {
  memberId: number;
  place: string;
  heading: string;
}

/** A draft that can no longer be sent, to be read and copied. Nothing, if there is none. */
export function KeptDraft({ memberId, place, heading }: KeptDraftProps): ReactElement | null {
  const [fields, draft] = useDraft(memberId, place, BLANK);
  const [isDiscarding, setIsDiscarding] = useState(false);
  if (!fields.title && !fields.content) return null;

  function discard(): void {
    setIsDiscarding(false);
    draft.clear();
  }

  return (
    <Card as="section" aria-label={heading}>
      <CardHeader title={heading}>
        <div className="ml-auto flex gap-2">
          <Button size="sm" variant="ghost" onClick={() => setIsDiscarding(true)}>
            Discard
          </Button>
          <Button size="sm" icon={Copy} onClick={() => copy(fields)}>
            Copy Text
          </Button>
        </div>
      </CardHeader>
      <div className="space-y-3 p-4 sm:px-5">
        {fields.title && (
          <p dir="auto" className="font-semibold wrap-anywhere">
            {fields.title}
          </p>
        )}
        <RichContent html={fields.content} />
        <AttachmentList attachments={fields.attachments} />
      </div>
      {isDiscarding && (
        <DiscardDialog
          title="Discard this text?"
          onDiscard={discard}
          onKeep={() => setIsDiscarding(false)}
        />
      )}
    </Card>
  );
}
