import { isolate } from '@common/direction';
import { widens } from '@common/readers';
import { useForum } from '@web/data/forum-store';
import { readersIn, sectionIn } from '@web/features/sections/section-tree';
import type { Question } from '@web/shared/forms/use-confirmation';

/** What to ask before a post moves to this section; null if it gains no readers there. */
export function wideningQuestion(postId: number, toId: number): Question | null {
  // The post as it is now: someone may have moved it to a private section during this edit.
  const { posts, sections } = useForum.getState();
  const fromId = posts[postId]?.sectionId;
  const to = sectionIn(sections, toId);
  if (!to || fromId === undefined) return null;
  if (!widens(readersIn(sections, fromId), readersIn(sections, toId))) return null;
  const readers = to.isPrivate ? 'members of other groups' : 'everyone who can read the forum';
  return {
    title: 'Let More People Read This Thread?',
    message: `In ${isolate(to.name)}, ${readers} will see this private thread, with all its replies and files.`,
    confirmLabel: 'Move Thread',
  };
}
