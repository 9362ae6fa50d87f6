import { goLive } from '@web/data/start';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { leaveKeysToIme } from './ime-keys';
import { reloadWhenStale } from './stale-tab';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root');

reloadWhenStale();
leaveKeysToIme();
goLive();
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
