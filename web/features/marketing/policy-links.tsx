import { hasBuiltInText, PAGE_TITLES, type PageName } from '@common/pages';
import { useSite } from '@web/data/site';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

/** Guidelines, Terms and Privacy, as far as they are written. The top bar has the other pages. */
export function PolicyLinks(): ReactElement | null {
  const pages = useSite().pages.filter((name) => !hasBuiltInText(name));
  if (pages.length === 0) return null;
  return (
    <nav aria-label="Policies" className="flex justify-center gap-5 pt-3 text-sm text-muted">
      {pages.map((name) => (
        <Link key={name} to={`/${name}`} className="rounded py-1 hover:text-ink hover:underline">
          {PAGE_TITLES[name]}
        </Link>
      ))}
    </nav>
  );
}

/** For a form: it opens a new tab, so that what was typed stays. */
export function PageLink({ name }: { name: PageName }): ReactElement {
  return (
    <Link to={`/${name}`} target="_blank" className="link">
      {PAGE_TITLES[name]}
      <span className="sr-only"> (opens in a new tab)</span>
    </Link>
  );
}
