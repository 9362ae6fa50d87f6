import { SiteLook } from '@web/features/theme/site-look';
import { LoadFailure } from '@web/shared/errors/load-failure';
import { Toaster } from '@web/ui/toast';
import { useEffect, useState, type ReactElement } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { ErrorBoundary } from './error-boundary';
import { AppRoutes } from './routes';
import { loadEssentials } from './start';

const RETRY_MS = 5000;

export function App(): ReactElement | null {
  const [isReady, setIsReady] = useState(false);
  const [error, setError] = useState<unknown>();
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let retry: ReturnType<typeof setTimeout> | undefined;
    loadEssentials().then(
      () => setIsReady(true),
      (failure: unknown) => {
        setError(failure);
        retry = setTimeout(() => setAttempt((count) => count + 1), RETRY_MS);
      },
    );
    return () => clearTimeout(retry);
  }, [attempt]);

  if (!isReady) {
    return error ? (
      <main className="pt-24">
        <LoadFailure
          title="The forum is not available"
          error={error}
          onRetry={() => setAttempt(attempt + 1)}
        />
      </main>
    ) : null;
  }
  return (
    <ErrorBoundary>
      <SiteLook />
      <BrowserRouter>
        <AppRoutes />
      </BrowserRouter>
      <Toaster />
    </ErrorBoundary>
  );
}
