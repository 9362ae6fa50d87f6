import { AtSign, CircleCheck, Hash, MessageSquare, type LucideIcon } from 'lucide-react';
import type { Post } from '@common/schemas/posts';
import { fetchSuggestions } from '@web/data/api/search';
import { feedPath, type FeedView } from '@web/shared/paths/feed-view';
import { postPath } from '@web/shared/paths/post-path';

export interface Suggestion {
  group: 'Posts' | 'Tags' | 'Users';
  icon: LucideIcon;
  label: string;
  isSolved?: boolean;
  post?: Pick<Post, 'id' | 'sectionId'>;
  path: string;
}

export async function suggest(
  text: string,
  view: FeedView,
  signal: AbortSignal,
): Promise<Suggestion[]> {
  const { posts, tags, users } = await fetchSuggestions(text, signal);
  return [
    ...posts.map(({ id, sectionId, title, match, hasAcceptedAnswer }): Suggestion => ({
      group: 'Posts',
      icon: hasAcceptedAnswer ? CircleCheck : MessageSquare,
      label: title,
      isSolved: hasAcceptedAnswer,
      post: { id, sectionId },
      path: postPath(id, match?.commentId),
    })),
    ...tags.map(({ name }): Suggestion => ({
      group: 'Tags',
      icon: Hash,
      label: name,
      path: feedPath(view, { tag: name, search: undefined }),
    })),
    ...users.map(({ id, username }): Suggestion => ({
      group: 'Users',
      icon: AtSign,
      label: username,
      path: `/users/${id}`,
    })),
  ];
}
