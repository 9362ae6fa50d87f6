import type { PageName } from '@common/pages';
import { useSite } from '@web/data/site';
import { lazyNamed } from '@web/ui/lazy-named';
import type { ReactElement, ReactNode } from 'react';
import { NotFoundPage } from './not-found-page';

const WrittenPage = lazyNamed('WrittenPage', () => import('@web/features/pages/written-page'));

interface SitePageProps {
  name: PageName;
  /** The built-in page. */
  children?: ReactNode;
}

/** About, Terms and the like: the admin's text, if there is one. */
export function SitePage({ name, children = <NotFoundPage /> }: SitePageProps): ReactElement {
  return useSite().pages.includes(name) ? <WrittenPage name={name} /> : <>{children}</>;
}
