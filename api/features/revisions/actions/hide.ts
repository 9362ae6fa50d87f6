import type { WritingRef } from '@common/schemas/revisions';
import { audiencesOf } from '@api/access/held';
import { reservePost } from '@api/access/posts';
import { requireAbility, requireAbilityOn } from '@api/access/require';
import type { Viewer } from '@api/access/viewer';
import { threadKey } from '@api/db/keys';
import { RevisionModel } from '@api/db/models/revision';
import { eraseEvents, transaction, type Tx } from '@api/db/transaction';
import { forgetLoggedTitle, logAdminAction } from '@api/features/audit/log';
import { releaseEarlierImages } from '@api/features/uploads/earlier-images';
import { eraseUnheld } from '@api/features/uploads/sweep';
import { conflict, notFound } from '@api/system/http-errors';
import { locate, type Located } from '../writing';

const EMPTY = { title: null, content: '', imageUrl: null, attachments: [], imageKeys: [] };

async function announce(
  tx: Tx,
  viewer: Viewer,
  { post, place, writing }: Located,
  action: 'revision.hide' | 'revision.erase',
): Promise<void> {
  for (const to of audiencesOf(post, writing)) tx.about(post).push(to, 'revisions:changed', place);
  if (action === 'revision.hide' && viewer.id === writing.authorId) return;
  const commentId = place.commentId ?? undefined;
  await logAdminAction(tx, viewer, { action, post, commentId, subject: post.title });
}

/** Hides all the earlier versions, or the one with this number. The thread must be reserved. */
export async function hideRevisions(
  tx: Tx,
  viewer: Viewer,
  located: Located,
  number?: number,
): Promise<void> {
  const { modifiedCount } = await RevisionModel.updateMany(
    { ...located.place, ...(number && { number }), isHidden: false },
    { isHidden: true },
  );
  if (modifiedCount > 0) await announce(tx, viewer, located, 'revision.hide');
}

/** Runs a transaction on an earlier version, with its thread reserved. */
async function withRevision<T>(
  viewer: Viewer,
  ref: WritingRef,
  number: number,
  work: (tx: Tx, located: Located) => Promise<T>,
): Promise<T> {
  const { postId } = (await locate(viewer, ref)).place;
  const result = await transaction([threadKey(postId)], async (tx) => {
    await reservePost(viewer.sight, postId, { evenIfHidden: true });
    const located = await locate(viewer, ref);
    const { writing } = located;
    await requireAbilityOn(viewer, 'revision.hide', writing);
    if (number > writing.revisionNumber) throw notFound('Version');
    if (number === writing.revisionNumber)
      throw conflict('This is the current version. Edit it first, or delete it.');
    return work(tx, located);
  });
  await eraseEvents(postId);
  return result;
}

export function hideRevision(viewer: Viewer, ref: WritingRef, number: number): Promise<void> {
  return withRevision(viewer, ref, number, (tx, located) =>
    hideRevisions(tx, viewer, located, number),
  );
}

export async function eraseRevision(
  viewer: Viewer,
  ref: WritingRef,
  number: number,
): Promise<void> {
  requireAbility(viewer, 'revision.erase');
  const imageKeys = await withRevision(viewer, ref, number, async (tx, located) => {
    const { post, place } = located;
    const erased = await RevisionModel.findOneAndUpdate(
      { ...place, number, isErased: false },
      { ...EMPTY, isHidden: true, isErased: true },
      { projection: 'title imageKeys' },
    ).lean();
    if (!erased) return [];
    await releaseEarlierImages(place, erased.imageKeys);
    if (erased.title && erased.title !== post.title) await forgetLoggedTitle(post, erased.title);
    await announce(tx, viewer, located, 'revision.erase');
    return erased.imageKeys;
  });
  await eraseUnheld(imageKeys);
}

/** Someone who has left can no longer hide what they edited out, so it is done for them. */
export async function hideRevisionsOf(authorId: number): Promise<void> {
  await RevisionModel.updateMany({ authorId, isHidden: false }, { isHidden: true });
}
