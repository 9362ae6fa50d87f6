import { can, type Actor } from '@common/abilities';
import type { Revision } from '@common/schemas/revisions';
import { loadAuthors } from '@api/features/members/authors';
import type { Located, Version } from './writing';

export async function presentRevisions(
  viewer: Actor,
  versions: Version[],
  writing: Located['writing'],
): Promise<Revision[]> {
  const editorOf = await loadAuthors(versions.map(({ editorId }) => editorId));
  const accepted = 'isAccepted' in writing && writing.isAccepted ? writing.acceptedRevision : null;
  return versions.map((version) => {
    const { number, isHidden, isErased, createdAt } = version;
    const text = !isHidden || can(viewer, 'revision.readHidden') ? version : null;
    return {
      number,
      ...(version.commentId === null && { title: text?.title ?? '' }),
      content: text?.content ?? '',
      imageUrl: text?.imageUrl ?? null,
      attachments: text?.attachments.map(({ url, name, size }) => ({ url, name, size })) ?? [],
      editor: editorOf(version.editorId),
      createdAt: createdAt.toISOString(),
      isAccepted: number === accepted,
      isHidden,
      isErased,
      followsUnkeptEdits: number === 1 && createdAt > writing.createdAt,
    };
  });
}
