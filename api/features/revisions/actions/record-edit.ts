import type { Viewer } from '@api/access/viewer';
import { nextId } from '@api/db/ids';
import { RevisionModel } from '@api/db/models/revision';
import type { WritingRecord } from '@api/db/models/writing';
import type { Tx } from '@api/db/transaction';
import { keepEarlierImages } from '@api/features/uploads/earlier-images';
import { currentVersion, type Located } from '../writing';
import { hideRevisions } from './hide';

interface Edit {
  title?: string;
  /** The cleaned text. */
  content: string;
  hideRevisions?: boolean;
}

type EditFields = Pick<WritingRecord, 'editedAt' | 'isEditedByStaff' | 'revisedAt'> &
  Partial<Pick<WritingRecord, 'revisionNumber' | 'revisedById'>>;

/**
 * In the transaction of an edit, before it claims its files: keeps the version that the edit
 * replaces, if title or text change. Returns what to store with the edit.
 */
export async function recordEdit(
  tx: Tx,
  viewer: Viewer,
  before: Located,
  edit: Edit,
): Promise<EditFields> {
  const current = await currentVersion(before.place);
  const { title = current.title, content } = edit;
  const isRevised = title !== current.title || content !== current.content;
  if (isRevised) {
    const imageKeys = await keepEarlierImages(before.place, current.content);
    await RevisionModel.create({ ...current, imageKeys, _id: await nextId(RevisionModel) });
  }
  if (edit.hideRevisions) await hideRevisions(tx, viewer, before);

  const editedAt = new Date();
  return {
    editedAt,
    isEditedByStaff: viewer.id !== current.authorId,
    revisedAt: isRevised ? editedAt : current.createdAt,
    ...(isRevised && { revisionNumber: current.number + 1, revisedById: viewer.id }),
  };
}
