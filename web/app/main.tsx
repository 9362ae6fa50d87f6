import { goLive } from '@web/data/start';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { reloadWhenStale } from './stale-tab';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root');

reloadWhenStale();
goLive();
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
