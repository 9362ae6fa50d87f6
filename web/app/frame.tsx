import { Suspense, type ReactElement } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { ErrorBoundary } from './error-boundary';

/** What surrounds every page. */
export function Frame(): ReactElement {
  const { pathname } = useLocation();
  return (
    <main id="content">
      <ErrorBoundary resetKey={pathname}>
        <Suspense>
          <Outlet />
        </Suspense>
      </ErrorBoundary>
    </main>
  );
}
