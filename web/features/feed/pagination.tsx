import { LIMITS } from '@common/limits';
import { formatNumber } from '@common/numbers';
import { feedPath, type FeedView } from '@web/shared/paths/feed-view';
import { Button, LinkButton } from '@web/ui/button';
import { Card } from '@web/ui/card';
import { Fragment, type ReactElement } from 'react';

interface PaginationProps {
  view: FeedView;
  shownCount: number;
  total: number;
}

export function Pagination({ view, shownCount, total }: PaginationProps): ReactElement {
  const { page } = view;
  const lastPage = Math.max(page, Math.ceil(total / LIMITS.pageSize));
  const first = (page - 1) * LIMITS.pageSize + 1;
  const exists = (target: number): boolean => target >= 1 && target <= lastPage;
  const numbered = [...new Set([1, page - 1, page, page + 1, lastPage])].filter(exists);

  const step = (label: string, target: number): ReactElement =>
    exists(target) ? (
      <LinkButton size="sm" to={feedPath(view, { page: target })}>
        {label}
      </LinkButton>
    ) : (
      <Button size="sm" disabled>
        {label}
      </Button>
    );

  return (
    <Card
      as="nav"
      aria-label="Pages"
      className="flex flex-wrap items-center justify-center gap-3 px-3 py-3 sm:justify-between sm:px-5"
    >
      <p className="text-sm text-muted tabular-nums">
        Showing posts {first}-{first + shownCount - 1} of {formatNumber(total)}
      </p>
      <div className="flex flex-wrap items-center justify-center gap-1">
        {step('Previous', page - 1)}
        {numbered.map((number, index) => (
          <Fragment key={number}>
            {number - (numbered[index - 1] ?? 0) > 1 && <span className="text-muted">…</span>}
            <LinkButton
              size="sm"
              variant={number === page ? 'primary' : 'ghost'}
              aria-label={`Page ${number}`}
              aria-current={number === page ? 'page' : undefined}
              to={feedPath(view, { page: number })}
              className="min-w-8 tabular-nums"
            >
              {number}
            </LinkButton>
          </Fragment>
        ))}
        {step('Next', page + 1)}
      </div>
    </Card>
  );
}
