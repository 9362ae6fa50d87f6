import { useUser } from '@web/data/session';
import { forgetGuestViews } from '@web/features/guests/guest-views';
import { Keys } from '@web/features/keys/keys';
import { ConnectionNotice } from '@web/features/navigation/connection-notice';
import { TopNavigation } from '@web/features/navigation/top-navigation';
import { TwoStepNotice } from '@web/features/navigation/two-step-notice';
import { useDocumentTitle } from '@web/features/navigation/use-document-title';
import { useScrollMemory } from '@web/features/navigation/use-scroll-memory';
import { EditPostHost } from '@web/features/posts/edit-post';
import { NewPostHost } from '@web/features/posts/new-post';
import { Suspense, useEffect, type ReactElement } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { ErrorBoundary } from './error-boundary';

const CONTENT_ID = 'content';

/** What surrounds every page. */
export function Frame(): ReactElement {
  const { pathname } = useLocation();
  const isMember = useUser() !== null;
  useEffect(() => {
    if (isMember) forgetGuestViews();
  }, [isMember]);
  useDocumentTitle();
  useScrollMemory(CONTENT_ID);
  return (
    <>
      <a
        href={`#${CONTENT_ID}`}
        onClick={(event) => {
          // Following the link would add a history entry that knows nothing of the reader's place.
          event.preventDefault();
          document.getElementById(CONTENT_ID)?.focus();
        }}
        className="fixed top-2 left-2 z-50 rounded-md bg-accent px-3 py-2 text-sm font-medium text-on-accent not-focus:sr-only"
      >
        Skip to content
      </a>
      <TopNavigation />
      <TwoStepNotice />
      <main id={CONTENT_ID} tabIndex={-1} className="outline-none">
        <ErrorBoundary resetKey={pathname}>
          <Suspense>
            <Outlet />
          </Suspense>
          <NewPostHost />
          <EditPostHost />
          <Keys />
        </ErrorBoundary>
      </main>
      <ConnectionNotice />
    </>
  );
}
