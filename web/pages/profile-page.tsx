import type { User } from '@common/schemas/users';
import { useUser } from '@web/data/session';
import { useSite } from '@web/data/site';
import { BrowserCard } from '@web/features/notifications/browser-card';
import { NotificationSettings } from '@web/features/notifications/notification-settings';
import { ActivityCard } from '@web/features/profile/activity-card';
import { AvatarButtons } from '@web/features/profile/avatar-buttons';
import { DataCard } from '@web/features/profile/data-card';
import { EmailCard } from '@web/features/profile/email-card';
import { MailCard } from '@web/features/profile/mail-card';
import { PasswordCard } from '@web/features/profile/password-card';
import { ProfileForm } from '@web/features/profile/profile-form';
import { ProfileLayout } from '@web/features/profile/profile-layout';
import { StandingCard } from '@web/features/profile/standing-card';
import { StatsCard } from '@web/features/profile/stats-card';
import { SummaryCard } from '@web/features/profile/summary-card';
import { TokensCard } from '@web/features/profile/tokens-card';
import { useMemberPosts } from '@web/features/profile/use-member-posts';
import { useProfile } from '@web/features/profile/use-profile';
import { TwoStepTab } from '@web/features/two-step/two-step-tab';
import { usePageTitle } from '@web/ui/page-title';
import { Tabs } from '@web/ui/tabs';
import type { ReactElement } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';

function OwnProfile({ user }: { user: User }): ReactElement {
  const { localAccounts } = useSite();
  const list = useMemberPosts(user.id);
  const published = useProfile(String(user.id));
  const usesPassword = localAccounts && user.hasPassword;
  const tabs = [
    { to: '/profile', label: 'Profile' },
    { to: '/profile/account', label: 'Account' },
    ...(usesPassword ? [{ to: '/profile/two-step', label: 'Two-Step' }] : []),
    { to: '/profile/tokens', label: 'API Tokens' },
  ];
  const side = (
    <>
      <SummaryCard member={user}>
        <AvatarButtons user={user} />
      </SummaryCard>
      <StandingCard memberId={user.id} member={published.data} />
      <StatsCard posts={list.posts} total={list.total} />
    </>
  );
  const profile = (
    <>
      <ProfileForm user={user} />
      <ActivityCard memberId={user.id} profile={published} list={list} isOwn />
    </>
  );
  const account = (
    <>
      <EmailCard user={user} />
      <NotificationSettings>
        <MailCard user={user} />
        <BrowserCard userId={user.id} />
      </NotificationSettings>
      {usesPassword && <PasswordCard user={user} />}
      <DataCard user={user} />
    </>
  );

  return (
    <ProfileLayout side={side}>
      <Tabs label="Profile pages" tabs={tabs} />
      <Routes>
        <Route index element={profile} />
        <Route path="account" element={account} />
        {usesPassword && <Route path="two-step" element={<TwoStepTab user={user} />} />}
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
