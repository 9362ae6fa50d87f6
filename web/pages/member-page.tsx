import type { Profile } from '@common/schemas/users';
import { hasStatus } from '@web/data/api-error';
import { useUser } from '@web/data/session';
import { AboutCard } from '@web/features/profile/about-card';
import { ActivityCard } from '@web/features/profile/activity-card';
import { ProfileLayout } from '@web/features/profile/profile-layout';
import { StandingCard } from '@web/features/profile/standing-card';
import { StatsCard } from '@web/features/profile/stats-card';
import { SummaryCard } from '@web/features/profile/summary-card';
import { useMemberPosts } from '@web/features/profile/use-member-posts';
import { useProfile } from '@web/features/profile/use-profile';
import { LoadFailure } from '@web/shared/errors/load-failure';
import { LinkButton } from '@web/ui/button';
import { EmptyState } from '@web/ui/empty-state';
import { usePageTitle } from '@web/ui/page-title';
import { Loading } from '@web/ui/spinner';
import { Pencil, UserX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';

function PublicProfile({ member }: { member: Profile }): ReactElement {
  const list = useMemberPosts(member.id);
  const isOwn = useUser()?.id === member.id;
  const side = (
    <>
      <SummaryCard member={member}>
        {isOwn && (
          <LinkButton to="/profile" size="sm" icon={Pencil} className="mt-4">
            Edit Profile
          </LinkButton>
        )}
      </SummaryCard>
      <StandingCard memberId={member.id} member={member} />
      <StatsCard posts={list.posts} total={list.total} />
    </>
  );
  return (
    <ProfileLayout side={side}>
      <AboutCard member={member} />
      <ActivityCard memberId={member.id} profile={{ data: member, isLoading: false }} list={list} />
    </ProfileLayout>
  );
}

export function MemberPage(): ReactElement {
  const { id = '' } = useParams();
  const { data: member, error, reload } = useProfile(id);
  usePageTitle(member ? `@${member.username}` : 'Member');

  if (member) return <PublicProfile key={member.id} member={member} />;
  if (hasStatus(error, 400, 404)) {
    return (
      <EmptyState
        icon={UserX}
        title="Member not found"
        titleAs="h1"
        description="The link that you followed may be wrong."
      >
        <LinkButton to="/home">Go to Forum</LinkButton>
      </EmptyState>
    );
  }
  if (error)
    return <LoadFailure title="Failed to load the profile" error={error} onRetry={reload} />;
  return <Loading label="Loading profile..." />;
}
