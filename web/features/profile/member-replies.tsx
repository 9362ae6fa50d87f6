import { fetchCommentsBy } from '@web/data/api/standing';
import { fetchMore } from '@web/data/paging';
import { LoadFailure } from '@web/shared/errors/load-failure';
import { RowSkeletons } from '@web/shared/lists/rows';
import { LinkButton } from '@web/ui/button';
import { EmptyState } from '@web/ui/empty-state';
import { CircleCheck, MessageSquare } from 'lucide-react';
import { useCallback, useEffect, type ReactElement } from 'react';
import { LoadMore } from './load-more';
import { ReplyRow } from './reply-row';
import { useGrowingList } from './use-growing-list';
import { useSolutionsChange } from './use-profile';

const KINDS = {
  replies: { label: 'Replies', icon: MessageSquare, description: undefined },
  solutions: {
    label: 'Solutions',
    icon: CircleCheck,
    description: 'A reply counts once the asker marks it as the solution to their question.',
  },
};

interface RepliesProps {
  memberId: number;
  /** Give it as `key` too. */
  kind: keyof typeof KINDS;
  isOwn: boolean;
  onTotal: (kind: keyof typeof KINDS, total: number) => void;
}

export function Replies({ memberId, kind, isOwn, onTotal }: RepliesProps): ReactElement {
  const readFirst = useCallback(
    (count: number) => fetchCommentsBy(memberId, kind === 'solutions', count),
    [memberId, kind],
  );
  const { page, ...list } = useGrowingList(kind, readFirst, fetchMore);
  useSolutionsChange(memberId, list.reload);
  useEffect(() => {
    if (page) onTotal(kind, page.total);
  }, [kind, page, onTotal]);

  const { label, ...empty } = KINDS[kind];
  if (!page && list.error)
    return (
      <LoadFailure title={`Failed to load ${kind}`} error={list.error} onRetry={list.reload} />
    );
  if (!page) {
    // Tall, or the page would shrink and jump between two long lists.
    return (
      <div className="min-h-dvh">
        <RowSkeletons />
      </div>
    );
  }
  if (page.items.length === 0) {
    return (
      <EmptyState {...empty} title={`No ${kind} yet`}>
        {isOwn && <LinkButton to="/home?filter=unanswered">See Unanswered Questions</LinkButton>}
      </EmptyState>
    );
  }
  return (
    <>
      <ul className="divide-y">
        {page.items.map((reply) => (
          <ReplyRow key={reply.id} reply={reply} />
        ))}
      </ul>
      <LoadMore list={list} label={label} />
    </>
  );
}
