import { can, type RoleAbility } from '@common/abilities';
import { useUser } from '@web/data/session';
import { useSite } from '@web/data/site';
import { dashboardName } from '@web/features/admin/dashboard-name';
import { GroupsTab } from '@web/features/admin/groups/groups-tab';
import { InvitationsPanel } from '@web/features/admin/links/invitations-panel';
import { ResetLinkList } from '@web/features/admin/links/reset-link-list';
import { MailAlert } from '@web/features/admin/mail-alert';
import { Overview } from '@web/features/admin/overview/overview';
import { QueueCount } from '@web/features/admin/queue-count';
import { SettingsTab } from '@web/features/admin/settings/settings-tab';
import { AdminLog } from '@web/features/moderation/admin-log';
import { DeletedPosts } from '@web/features/moderation/deleted-posts';
import { FlagQueue } from '@web/features/moderation/flag-queue';
import { MemberList } from '@web/features/moderation/member-list';
import { ReviewQueue } from '@web/features/moderation/review-queue';
import { usePageTitle } from '@web/ui/page-title';
import { Tabs } from '@web/ui/tabs';
import type { ReactElement, ReactNode } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';

interface Tab {
  /** Below `/admin`. */
  path: string;
  label: ReactNode;
  ability: RoleAbility;
  content: ReactElement;
  needsLocalAccounts?: boolean;
  hasSubpages?: boolean;
}

const TABS: Tab[] = [
  { path: '', label: 'Overview', ability: 'site.monitor', content: <Overview /> },
  {
    path: '/flags',
    label: (
      <>
        Flags <QueueCount queue="flags" />
      </>
    ),
    ability: 'flag.handle',
    content: <FlagQueue />,
  },
  {
    path: '/review',
    label: (
      <>
        Review <QueueCount queue="review" />
      </>
    ),
    ability: 'review.open',
    content: <ReviewQueue />,
  },
  { path: '/members', label: 'Members', ability: 'member.moderate', content: <MemberList /> },
  {
    path: '/groups',
    label: 'Groups',
    ability: 'member.manage',
    content: <GroupsTab />,
    hasSubpages: true,
  },
  {
    path: '/invitations',
    label: 'Invitations',
    ability: 'member.manage',
    content: (
      <>
        <InvitationsPanel />
        <ResetLinkList />
      </>
    ),
    needsLocalAccounts: true,
  },
  { path: '/deleted', label: 'Deleted', ability: 'post.moderate', content: <DeletedPosts /> },
  { path: '/log', label: 'Log', ability: 'log.read', content: <AdminLog /> },
  { path: '/settings', label: 'Settings', ability: 'site.configure', content: <SettingsTab /> },
];

export function AdminPage(): ReactElement {
  const user = useUser();
  const { localAccounts } = useSite();
  const name = dashboardName(user);
  usePageTitle(name);
  const tabs = TABS.filter(
    (tab) => can(user, tab.ability) && (localAccounts || !tab.needsLocalAccounts),
  ).map((tab) => ({ ...tab, to: `/admin${tab.path}` }));

  return (
    // What the lists hold depends on the role, so a new role starts them afresh.
    <div key={user?.role} className="page-width space-y-5 py-6">
      <h1 className="text-2xl font-semibold tracking-tight">{name}</h1>
      {/* The tabs wrap on a phone, so that the current one is never scrolled out of sight. */}
      <div className="*:flex-wrap">
        <Tabs label="Admin" tabs={tabs} />
      </div>
      {can(user, 'site.monitor') && <MailAlert />}
      <Routes>
        {tabs.map(({ path, hasSubpages, content }) => (
          <Route key={path} path={hasSubpages ? `${path}/*` : path} element={content} />
        ))}
        <Route path="*" element={<Navigate to={tabs[0]?.to ?? '/home'} replace />} />
      </Routes>
    </div>
  );
}
