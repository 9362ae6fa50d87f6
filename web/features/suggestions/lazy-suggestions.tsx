import { lazyNamed } from '@web/ui/lazy-named';
import { Suspense, type ReactElement } from 'react';

const SuggestedQuestions = lazyNamed('SuggestedQuestions', () => import('./suggested-questions'));

export function LazySuggestions(): ReactElement {
  return (
    <Suspense>
      <SuggestedQuestions />
    </Suspense>
  );
}
