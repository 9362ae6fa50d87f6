import type { Comment } from '@common/schemas/comments';
import type { Credit } from '@common/schemas/content';
import { LinkedContent } from '@web/features/links/linked-content';
import { AttachmentList } from '@web/features/uploads/attachment-list';
import type { ReactElement } from 'react';

function OutsideLink({ url, text }: { url: string | null; text: string }): ReactElement {
  return url && /^https?:\/\//i.test(url) ? (
    <a href={url} target="_blank" rel="noopener noreferrer" className="link">
      {text}
    </a>
  ) : (
    <>{text}</>
  );
}

function CreditLine({ credit }: { credit: Credit }): ReactElement {
  return (
    <p className="text-xs wrap-anywhere text-muted">
      Written by {credit.authorName} on <OutsideLink url={credit.url} text={credit.site} />, under{' '}
      <OutsideLink url={credit.licenceUrl} text={credit.licence} />.
    </p>
  );
}

interface WritingProps {
  record: Pick<Comment, 'author' | 'attachments' | 'imageUrl' | 'credit'>;
  html: string;
}

/** The text of a post or reply, with its files and, if it was imported, its source. */
export function Writing({ record, html }: WritingProps): ReactElement {
  return (
    <div className="space-y-3">
      <div data-written-by={record.author.username}>
        <LinkedContent html={html} />
      </div>
      <AttachmentList attachments={record.attachments} imageUrl={record.imageUrl} />
      {record.credit && <CreditLine credit={record.credit} />}
    </div>
  );
}
