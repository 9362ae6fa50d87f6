import { signInUrl, useUser } from '@web/data/session';
import { useSite } from '@web/data/site';
import { NotificationBell } from '@web/features/notifications/notification-bell';
import { openNewPost } from '@web/features/posts/new-post';
import { SearchBox } from '@web/features/search/search-box';
import { Brand } from '@web/features/theme/brand';
import { ThemeToggle } from '@web/features/theme/theme-toggle';
import { Button, IconButton, LinkButton } from '@web/ui/button';
import { Menu, Plus, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { ConnectionIndicator } from './connection-indicator';
import { PageLinks } from './page-links';
import { UserMenu } from './user-menu';

const SIGN_IN_PAGES = /^\/(sign-in|sign-up|setup|forgot-password|reset-password|landing|$)/;

export function TopNavigation(): ReactElement {
  const user = useUser();
  const { isPrivate } = useSite();
  const { key, pathname, search, hash } = useLocation();
  // Going anywhere closes the mobile menu.
  const [menuOpenedAt, setMenuOpenedAt] = useState<string | null>(null);
  const isMenuOpen = menuOpenedAt === key;
  const canRead = user !== null || !isPrivate;
  const returnTo = SIGN_IN_PAGES.test(pathname)
    ? (new URLSearchParams(search).get('returnTo') ?? '/home')
    : pathname + search + hash;

  return (
    <header className="sticky top-0 z-30 border-b bg-surface">
      <div className="wide-page-width flex h-14 items-center gap-1 sm:gap-2">
        <Link to="/landing" className="mr-auto flex min-w-0 items-center gap-2 rounded md:mr-3">
          <Brand />
        </Link>
        {canRead && <PageLinks className="hidden md:flex" />}
        <div className="hidden min-w-0 flex-1 justify-center px-2 md:flex">
          <div className="w-full max-w-md">{canRead && <SearchBox />}</div>
        </div>
        {canRead && <ConnectionIndicator />}
        <div className="hidden md:flex">
          <ThemeToggle />
        </div>
        {user ? (
          <>
            <NotificationBell />
            <Button
              variant="primary"
              icon={Plus}
              className="max-sm:gap-1 max-sm:px-2.5"
              onClick={openNewPost}
            >
              <span>
                <span className="max-sm:hidden">New </span>Post
              </span>
            </Button>
            <UserMenu user={user} />
          </>
        ) : (
          <LinkButton variant="primary" to={signInUrl(returnTo)} reloadDocument>
            Sign In
          </LinkButton>
        )}
        <IconButton
          icon={isMenuOpen ? X : Menu}
          label="Menu"
          aria-expanded={isMenuOpen}
          onClick={() => setMenuOpenedAt(isMenuOpen ? null : key)}
          className="-mr-2 md:hidden"
        />
      </div>
      {isMenuOpen && (
        <div className="page-width space-y-3 border-t py-3 md:hidden">
          {canRead && <SearchBox placeholder="Search posts..." />}
          {canRead && <PageLinks className="flex flex-col" />}
          <ThemeToggle hasText />
        </div>
      )}
    </header>
  );
}
