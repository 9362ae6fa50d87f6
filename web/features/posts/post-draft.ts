import type { CreatePostInput, Post } from '@common/schemas/posts';
import { matchesText, pathsOf, type Writing } from '@web/features/drafts/writing';
import { parseTags } from './tags-text';

export interface PostDraft extends Writing {
  title: string;
  sectionId: number;
  isQuestion: boolean;
  /** As typed, with commas. */
  tags: string;
}

export function draftOf(post: Post): PostDraft {
  const { title, content, sectionId, isQuestion, attachments } = post;
  const tags = post.tags.map(({ name }) => name).join(', ');
  return { title, content, sectionId, isQuestion, tags, attachments };
}

export function inputOf(draft: PostDraft): CreatePostInput {
  const { title, content, sectionId, isQuestion } = draft;
  const tags = parseTags(draft.tags);
  return { title, content, sectionId, isQuestion, tags, attachments: pathsOf(draft) };
}

/** Whether the post is what sending this draft would make it. */
export function matchesDraft(post: Post, draft: PostDraft): boolean {
  // A tag keeps the letter case in which it was first typed, by anyone.
  const tagsOf = ({ tags }: PostDraft): string => parseTags(tags).join().toLowerCase();
  return (
    post.title.trim() === draft.title.trim() &&
    post.sectionId === draft.sectionId &&
    post.isQuestion === draft.isQuestion &&
    tagsOf(draftOf(post)) === tagsOf(draft) &&
    matchesText(post, draft)
  );
}
