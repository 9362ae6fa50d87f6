import type { Post } from '@common/schemas/posts';
import { setPostLiked } from '@web/data/api/posts';
import { LikeButton } from '@web/features/likes/like-button';
import { Count } from '@web/ui/count';
import { Eye, MessageSquare } from 'lucide-react';
import type { ReactElement } from 'react';

export function PostCounts({ post }: { post: Post }): ReactElement {
  return (
    <div className="flex items-center">
      <LikeButton record={post} send={setPostLiked} />
      <Count icon={MessageSquare} count={post.repliesCount} one="reply" many="replies" />
      <Count icon={Eye} count={post.viewsCount} one="view" />
    </div>
  );
}
