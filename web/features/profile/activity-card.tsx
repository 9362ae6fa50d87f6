import type { Profile } from '@common/schemas/users';
import type { LiveRead } from '@web/data/live/use-live-read';
import { ACTIVITY } from '@web/shared/paths/solutions-path';
import { Card, CardHeader } from '@web/ui/card';
import { ChoiceLinks } from '@web/ui/choice-links';
import { useArrival } from '@web/ui/use-arrival';
import { useCallback, useRef, useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Posts } from './member-posts';
import { Replies } from './member-replies';
import type { MemberPosts } from './use-member-posts';

const LABELS = { posts: 'Posts', replies: 'Replies', solutions: 'Solutions' };
type Tab = keyof typeof LABELS;
const TABS = Object.keys(LABELS) as Tab[];

interface ActivityCardProps {
  memberId: number;
  profile: Pick<LiveRead<Profile>, 'data' | 'isLoading'>;
  list: MemberPosts;
  isOwn?: boolean;
}

/** What a member has written. For one who only answers, it opens at their replies. */
export function ActivityCard(props: ActivityCardProps): ReactElement {
  const { memberId, profile, list, isOwn = false } = props;
  const [params] = useSearchParams();
  const chosen = TABS.find((each) => each === params.get('tab'));
  const hasNoPosts = list.posts?.length === 0;
  const tab = chosen ?? (hasNoPosts && profile.data?.repliesCount ? 'replies' : 'posts');
  const posts = !chosen && hasNoPosts && profile.isLoading ? undefined : list.posts;

  const [totals, setTotals] = useState<Partial<Record<Tab, number>>>({});
  const noteTotal = useCallback(
    (of: Tab, total: number) => setTotals((known) => ({ ...known, [of]: total })),
    [],
  );
  const total = tab === 'posts' ? posts && list.total : totals[tab];
  const title = `${isOwn ? 'My ' : ''}${LABELS[tab]}`;
  const choices = TABS.map((each) => ({
    to: `?tab=${each}`,
    label: LABELS[each],
    isCurrent: each === tab,
  }));

  const card = useRef<HTMLDivElement>(null);
  useArrival(ACTIVITY, () => {
    // On a phone it is under all the other cards.
    const top = card.current?.getBoundingClientRect().top ?? 0;
    if (top > innerHeight / 2) card.current?.scrollIntoView();
  });

  return (
    <Card ref={card} as="section" aria-label={title}>
      <CardHeader title={total === undefined ? title : `${title} (${total})`}>
        <div className="max-sm:w-full">
          <ChoiceLinks label="Activity" choices={choices} />
        </div>
      </CardHeader>
      {tab === 'posts' ? (
        <Posts list={{ ...list, posts }} isOwn={isOwn} />
      ) : (
        <Replies key={tab} memberId={memberId} kind={tab} isOwn={isOwn} onTotal={noteTotal} />
      )}
    </Card>
  );
}
