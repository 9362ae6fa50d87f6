import type { Revision, RevisionQuery, WritingRef } from '@common/schemas/revisions';
import { http, type Page } from '../http';
import { updateComment } from './comments';
import { updatePost } from './posts';

const pathOf = ({ kind, id }: WritingRef): string => `/api/${kind}s/${id}/revisions`;

export function loadRevisions(writing: WritingRef, query: RevisionQuery): Promise<Page<Revision>> {
  return http.getPage(pathOf(writing), { query });
}

export function hideRevision(writing: WritingRef, number: number): Promise<void> {
  return http.delete(`${pathOf(writing)}/${number}`, { isRepeatable: true });
}

export function eraseRevision(writing: WritingRef, number: number): Promise<void> {
  const query = { permanent: true };
  return http.delete(`${pathOf(writing)}/${number}`, { query, isRepeatable: true });
}

/** Going back is an edit like any other, so it loses no version. */
export async function restoreRevision(
  { kind, id }: WritingRef,
  { title, content }: Revision,
): Promise<void> {
  await (kind === 'post' ? updatePost(id, { title, content }) : updateComment(id, { content }));
}
