import type { Post } from '@common/schemas/posts';
import { Badge } from '@web/ui/badge';
import { CircleCheck, CircleQuestionMark, Lock, Merge, Pin } from 'lucide-react';
import type { ReactElement } from 'react';

type Status = Pick<Post, 'isQuestion' | 'hasAcceptedAnswer' | 'isLocked' | 'isDuplicate'> &
  Partial<Pick<Post, 'isPinned'>>;

/** The badges of a post's state, with no wrapper of their own. */
export function PostBadges({ post }: { post: Status }): ReactElement {
  return (
    <>
      {post.isQuestion && post.hasAcceptedAnswer && (
        <Badge tone="success" icon={CircleCheck}>
          ANSWERED
        </Badge>
      )}
      {post.isQuestion && !post.hasAcceptedAnswer && !post.isDuplicate && (
        <Badge tone="warning" icon={CircleQuestionMark}>
          UNANSWERED
        </Badge>
      )}
      {post.isDuplicate && <Badge icon={Merge}>DUPLICATE</Badge>}
      {post.isPinned && (
        <Badge tone="accent" icon={Pin}>
          PINNED
        </Badge>
      )}
      {post.isLocked && <Badge icon={Lock}>LOCKED</Badge>}
    </>
  );
}
