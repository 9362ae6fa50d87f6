import type { User } from '@common/schemas/users';
import { useUser } from '@web/data/session';
import { useSite } from '@web/data/site';
import { AvatarButtons } from '@web/features/profile/avatar-buttons';
import { DataCard } from '@web/features/profile/data-card';
import { EmailCard } from '@web/features/profile/email-card';
import { MailCard } from '@web/features/profile/mail-card';
import { PasswordCard } from '@web/features/profile/password-card';
import { PostsCard } from '@web/features/profile/posts-card';
import { ProfileForm } from '@web/features/profile/profile-form';
import { ProfileLayout } from '@web/features/profile/profile-layout';
import { StatsCard } from '@web/features/profile/stats-card';
import { SummaryCard } from '@web/features/profile/summary-card';
import { TokensCard } from '@web/features/profile/tokens-card';
import { useMemberPosts } from '@web/features/profile/use-member-posts';
import { usePageTitle } from '@web/ui/page-title';
import { Tabs } from '@web/ui/tabs';
import type { ReactElement } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';

const TABS = [
  { to: '/profile', label: 'Profile' },
  { to: '/profile/account', label: 'Account' },
  { to: '/profile/tokens', label: 'API Tokens' },
];

function OwnProfile({ user }: { user: User }): ReactElement {
  const { hasMail, localAccounts } = useSite();
  const list = useMemberPosts(user.id);
  const side = (
    <>
      <SummaryCard member={user}>
        <AvatarButtons user={user} />
      </SummaryCard>
      <StatsCard posts={list.posts} total={list.total} />
    </>
  );
  const profile = (
    <>
      <ProfileForm user={user} />
      <PostsCard list={list} isOwn />
    </>
  );
  const account = (
    <>
      <EmailCard user={user} />
      {hasMail && <MailCard user={user} />}
      {localAccounts && user.hasPassword && <PasswordCard user={user} />}
      <DataCard user={user} />
    </>
  );

  return (
    <ProfileLayout side={side}>
      <Tabs label="Profile pages" tabs={TABS} />
      <Routes>
        <Route index element={profile} />
        <Route path="account" element={account} />
        <Route path="tokens" element={<TokensCard />} />
        <Route path="*" element={<Navigate to="/profile" replace />} />
      </Routes>
    </ProfileLayout>
  );
}

export function ProfilePage(): ReactElement | null {
  usePageTitle('Profile');
  const user = useUser();
  return user && <OwnProfile key={user.id} user={user} />;
}
