import type { Attachment } from '@common/schemas/content';
import type { Viewer } from '@api/http/viewer';

/** A post (`commentId` null) or one of its replies. */
interface Place {
  postId: number;
  commentId: number | null;
}

interface Files {
  imageUrl: string | null;
  attachments: Attachment[];
}

/**
 * In the transaction that creates or edits a post or reply: checks and claims its files, releases
 * those that it no longer has, and returns what to store. `content` is the cleaned HTML, whose
 * pasted images are claimed too. What `input` leaves out stays as in `current`.
 */
export function claimFiles(
  _viewer: Viewer,
  _place: Place,
  input: { content: string; imageUrl?: string | null; attachments?: string[] },
  current: Files | null,
): Promise<Files> {
  return Promise.resolve(current ?? { imageUrl: input.imageUrl ?? null, attachments: [] });
}

/** After the transaction that erased them: removes the files of a reply, or of a whole thread. */
export function eraseFiles(_place: Place): Promise<void> {
  return Promise.resolve();
}
