import { canModify, canPostIn } from '@common/permissions';
import { cleanHtml } from '@api/content/clean-html';
import { previewHtml } from '@api/content/preview';
import { isBlankHtml } from '@api/content/text';
import type { PostRecord } from '@api/db/models/post';
import type { WritingRecord } from '@api/db/models/writing';
import { adminRequired, badRequest, conflict, forbidden } from '@api/http/errors';
import type { Viewer } from '@api/http/viewer';
import { presentSection } from '../../sections/presenter';
import { loadSections } from '../../sections/queries';

// The rules for what members send, shared by posts and replies.

export function cleanContent(html: string, label: string): string {
  const content = cleanHtml(html);
  if (isBlankHtml(content)) throw badRequest(`${label} is required`, 'content');
  return content;
}

export function postText(html: string): Pick<PostRecord, 'content' | 'preview' | 'isTruncated'> {
  const content = cleanContent(html, 'Content');
  const { html: preview, isTruncated } = previewHtml(content);
  return { content, preview, isTruncated };
}

export async function requireOpenSection(viewer: Viewer, sectionId: number): Promise<void> {
  const all = await loadSections();
  const section = all.find(({ _id }) => _id === sectionId);
  if (!section) throw badRequest('That section does not exist', 'sectionId');
  if (!canPostIn(viewer, presentSection(section, all))) throw adminRequired();
}

export function requireAuthorOrAdmin(viewer: Viewer, record: { authorId: number }): void {
  if (!canModify(viewer, record)) throw forbidden('Only the author or an admin can change this');
}

export function requireUnedited(
  { editedAt }: Pick<WritingRecord, 'editedAt'>,
  baseEditedAt: string | null | undefined,
): void {
  if (baseEditedAt === undefined) return;
  if (editedAt?.getTime() !== (baseEditedAt === null ? undefined : Date.parse(baseEditedAt))) {
    throw conflict('Someone else edited this while you were editing it. Your text was not saved.');
  }
}
