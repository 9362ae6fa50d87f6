import type { Viewer } from '@api/access/viewer';
import { nextId } from '@api/db/ids';
import { RevisionModel } from '@api/db/models/revision';
import type { Files, WritingRecord } from '@api/db/models/writing';
import type { Tx } from '@api/db/transaction';
import { keepEarlierImages } from '@api/features/uploads/earlier-images';
import { currentVersion, type Located } from '../writing';
import { hideRevisions } from './hide';

interface Edit extends Files {
  title?: string;
  /** The cleaned text. */
  content: string;
  hideRevisions?: boolean;
}

type EditFields = Pick<
  WritingRecord,
  'editedAt' | 'isEditedByStaff' | 'revisionNumber' | 'revisedById' | 'revisedAt'
>;

function filesKey({ imageUrl, attachments }: Files): string {
  return [imageUrl, ...attachments.map(({ url }) => url)].join(' ');
}

/**
 * In the transaction of an edit, after it has claimed its files: keeps the version that the edit
 * replaces, if title, text or files change. Returns what to store with the edit.
 */
export async function recordEdit(
  tx: Tx,
  viewer: Viewer,
  before: Located,
  edit: Edit,
): Promise<EditFields> {
  const current = await currentVersion(before.place);
  const { title = current.title, content } = edit;
  const isRevised =
    title !== current.title || content !== current.content || filesKey(edit) !== filesKey(current);
  if (isRevised) {
    const imageKeys = await keepEarlierImages(before.place, current.content);
    await RevisionModel.create({ ...current, imageKeys, _id: await nextId(RevisionModel) });
  }
  if (edit.hideRevisions) await hideRevisions(tx, viewer, before);

  const editedAt = new Date();
  const revisedById = isRevised ? viewer.id : current.editorId;
  return {
    editedAt,
    isEditedByStaff: viewer.id !== current.authorId || revisedById !== current.authorId,
    revisionNumber: current.number + Number(isRevised),
    revisedById,
    revisedAt: isRevised ? editedAt : current.createdAt,
  };
}
