import { hasBuiltInText, isOpenToAll, PAGE_NAMES, PAGE_TITLES } from '@common/pages';
import { useUser } from '@web/data/session';
import { useSite } from '@web/data/site';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';

const LINK = 'rounded py-1 hover:text-ink hover:underline';

/** A page that fills the screen, and ends with links to the forum's other pages. */
export function WithFooter({ children }: { children: ReactNode }): ReactElement {
  const { name, pages, isPrivate } = useSite();
  const canRead = useUser() !== null || !isPrivate;
  const linked = PAGE_NAMES.filter(
    (page) => (hasBuiltInText(page) || pages.includes(page)) && (canRead || isOpenToAll(page)),
  );
  return (
    <div className="flex min-h-[calc(100dvh-3.6rem)] flex-col wrap-anywhere">
      {children}
      <footer className="border-t py-5 text-sm text-muted">
        <div className="page-width flex flex-wrap items-center justify-between gap-x-8 gap-y-2">
          <p>{name}. Product names belong to their makers.</p>
          <nav aria-label="Footer" className="flex flex-wrap gap-x-5">
            {canRead && (
              <Link to="/home" className={LINK}>
                Forum
              </Link>
            )}
            {linked.map((page) => (
              <Link key={page} to={`/${page}`} className={LINK}>
                {PAGE_TITLES[page]}
              </Link>
            ))}
          </nav>
        </div>
      </footer>
    </div>
  );
}
