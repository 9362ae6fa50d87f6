import type { Post } from '@common/schemas/posts';
import { setPostBookmarked } from '@web/data/api/posts';
import { useAction } from '@web/shared/errors/use-action';
import { IconButton } from '@web/ui/button';
import { Bookmark } from 'lucide-react';
import type { ReactElement } from 'react';

export function BookmarkButton({ post }: { post: Post }): ReactElement {
  const { id, isBookmarked = false } = post;
  const { run } = useAction(setPostBookmarked, { failure: 'Failed to change the bookmark' });
  return (
    <IconButton
      size="sm"
      icon={Bookmark}
      label="Bookmark"
      aria-pressed={isBookmarked}
      onClick={() => run(id, !isBookmarked)}
      className="aria-pressed:[&>svg]:fill-current"
    />
  );
}
