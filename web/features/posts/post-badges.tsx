import type { Post } from '@common/schemas/posts';
import { Badge } from '@web/ui/badge';
import { CircleCheck, CircleQuestionMark, Lock, Pin } from 'lucide-react';
import type { ReactElement } from 'react';

type Status = Pick<Post, 'isQuestion' | 'hasAcceptedAnswer' | 'isPinned' | 'isLocked'>;

/** The badges of a post's state, with no wrapper of their own. */
export function PostBadges({ post }: { post: Status }): ReactElement {
  return (
    <>
      {post.isQuestion && post.hasAcceptedAnswer && (
        <Badge tone="success" icon={CircleCheck}>
          ANSWERED
        </Badge>
      )}
      {post.isQuestion && !post.hasAcceptedAnswer && (
        <Badge tone="warning" icon={CircleQuestionMark}>
          UNANSWERED
        </Badge>
      )}
      {post.isPinned && (
        <Badge tone="accent" icon={Pin}>
          PINNED
        </Badge>
      )}
      {post.isLocked && <Badge icon={Lock}>LOCKED</Badge>}
    </>
  );
}
