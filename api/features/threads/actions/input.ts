import { requireAbility } from '@api/access/require';
import { senderOf, type Viewer } from '@api/access/viewer';
import { config } from '@api/config/config';
import type { PreparedText } from '@api/content/prepare';
import type { PostRecord } from '@api/db/models/post';
import type { WritingRecord } from '@api/db/models/writing';
import { presentSection } from '@api/features/sections/presenter';
import { loadSections } from '@api/features/sections/queries';
import { badRequest, conflict } from '@api/system/http-errors';
import { runTask } from '@api/worker/run-task';

// The rules for what members send, shared by posts and replies.

/** Cleans and analyses a text. This comes before the transaction, so that no retry repeats it. */
export async function readContent(
  viewer: Viewer,
  html: string,
  label: string,
): Promise<PreparedText> {
  const text = await runTask(senderOf(viewer), 'prepareText', html, config().publicUrl);
  if (text.isBlank) throw badRequest(`${label} is required`, 'content');
  return text;
}

export function textFields({
  content,
  preview,
  isTruncated,
  linkedPostIds,
}: PreparedText): Pick<PostRecord, 'content' | 'preview' | 'isTruncated' | 'linkedPostIds'> {
  return { content, preview, isTruncated, linkedPostIds };
}

export async function requireOpenSection(viewer: Viewer, sectionId: number): Promise<void> {
  const all = await loadSections(viewer.sight);
  const section = all.find(({ _id }) => _id === sectionId);
  if (!section) throw badRequest('That section does not exist', 'sectionId');
  requireAbility(viewer, 'post.create', presentSection(section, all));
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
