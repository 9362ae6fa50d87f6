import type { Profile } from '@common/schemas/users';
import { fetchSolvedTags } from '@web/data/api/standing';
import { useLiveRead } from '@web/data/live/use-live-read';
import { TagList } from '@web/features/posts/tag-list';
import { Card } from '@web/ui/card';
import { useCallback, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Figures } from './figures';
import { useSolutionsChange } from './use-profile';

interface StandingCardProps {
  memberId: number;
  /** Undefined while it loads. */
  member: Profile | undefined;
}

/** What a member has done for others. The stats card tells what others did with their posts. */
export function StandingCard({ memberId, member }: StandingCardProps): ReactElement {
  const read = useCallback(() => fetchSolvedTags(memberId), [memberId]);
  const { data: tags = [], reload } = useLiveRead(read);
  useSolutionsChange(memberId, reload);
  return (
    <Card as="section" aria-label="Answers" className="divide-y">
      <div className="py-3">
        <Figures
          figures={{ 'Replies written': member?.repliesCount, Solutions: member?.solutionsCount }}
        />
      </div>
      {/* This is not true of the tags, which count all that the reader can see. */}
      <p className="flex items-center justify-between gap-2 px-5 py-2 text-xs text-muted">
        Counted in public sections
        <Link to="/solvers" className="leading-6 link">
          Top Solvers
        </Link>
      </p>
      {tags.length > 0 && (
        <div className="space-y-2 px-5 py-3">
          <h2 className="text-xs text-muted">Solves most</h2>
          <TagList tags={tags} />
        </div>
      )}
    </Card>
  );
}
