import { hasBuiltInText, PAGE_TITLES, type PageName } from '@common/pages';
import { RichContent } from '@web/features/content/rich-content';
import { WithFooter } from '@web/features/marketing/with-footer';
import { Awaited } from '@web/shared/errors/load-failure';
import { Card } from '@web/ui/card';
import { formatMoment } from '@web/ui/format';
import { usePageTitle } from '@web/ui/page-title';
import { Skeleton } from '@web/ui/skeleton';
import type { ReactElement } from 'react';
import { usePageText } from './use-page-text';

/** A page with an admin's text. */
export function WrittenPage({ name }: { name: PageName }): ReactElement {
  const title = PAGE_TITLES[name];
  usePageTitle(title);
  const { data: page, error, reload } = usePageText(name);
  return (
    <WithFooter>
      <div className="mx-auto w-full max-w-3xl flex-1 px-4 py-8 sm:px-6 sm:py-12">
        <h1 className="text-3xl font-semibold tracking-tight">{title}</h1>
        <Card className="mt-6 p-5 sm:p-8">
          {page ? (
            <RichContent html={page.content} />
          ) : (
            <Awaited failure="Failed to load the page" error={error} onRetry={reload}>
              <Skeleton className="h-48" />
            </Awaited>
          )}
        </Card>
        {page?.editedAt && !hasBuiltInText(name) && (
          <p className="mt-3 text-sm text-muted">
            Last changed on <time dateTime={page.editedAt}>{formatMoment(page.editedAt)}</time>
          </p>
        )}
      </div>
    </WithFooter>
  );
}
