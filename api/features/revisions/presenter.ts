import { can, type Actor } from '@common/abilities';
import type { Revision } from '@common/schemas/revisions';
import { loadAuthors } from '@api/features/members/authors';
import type { Version } from './writing';

/** `writtenAt` is when the post or reply was created. */
export async function presentRevisions(
  viewer: Actor,
  versions: Version[],
  writtenAt: Date,
): Promise<Revision[]> {
  const editorOf = await loadAuthors(versions.map(({ editorId }) => editorId));
  return versions.map((version) => {
    const { number, isHidden, isErased, createdAt } = version;
    const text = !isHidden || can(viewer, 'revision.readHidden') ? version : null;
    return {
      number,
      ...(version.commentId === null && { title: text?.title ?? '' }),
      content: text?.content ?? '',
      editor: editorOf(version.editorId),
      createdAt: createdAt.toISOString(),
      isHidden,
      isErased,
      followsUnkeptEdits: number === 1 && createdAt > writtenAt,
    };
  });
}
