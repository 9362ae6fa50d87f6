import { useUser } from '@web/data/session';
import { Button } from '@web/ui/button';
import { Count } from '@web/ui/count';
import { formatCount } from '@web/ui/format';
import { ThumbsUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { useOptimisticLike, type Likes } from './use-optimistic-like';

interface LikeButtonProps {
  record: Likes & { id: number };
  send: (id: number, isLiked: boolean) => Promise<void>;
}

/** Guests see the count as text. */
export function LikeButton({ record, send }: LikeButtonProps): ReactElement {
  const isGuest = useUser() === null;
  const [{ isLiked = false, likesCount }, toggle] = useOptimisticLike(record, (wanted) =>
    send(record.id, wanted),
  );
  if (isGuest) return <Count icon={ThumbsUp} count={likesCount} one="like" />;
  return (
    <Button
      variant="ghost"
      size="sm"
      icon={ThumbsUp}
      aria-pressed={isLiked}
      aria-label={`Like, ${formatCount(likesCount)} so far`}
      onClick={toggle}
      className="tabular-nums aria-pressed:[&>svg]:fill-accent/25"
    >
      {formatCount(likesCount)}
    </Button>
  );
}
