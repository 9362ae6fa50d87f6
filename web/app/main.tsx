import { reloadIfStale } from '@web/data/stale-page';
import { copyRungsAsText } from '@web/features/content/selection';
import { onStuck } from '@web/ui/lazy-named';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { leaveKeysToIme } from './ime-keys';
import { goLive } from './start';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root');

leaveKeysToIme();
onStuck((error) => void reloadIfStale(error));
copyRungsAsText();
goLive();
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
