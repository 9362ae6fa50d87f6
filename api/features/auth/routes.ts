import type { Route } from '@api/http/route';
import { credentialRoutes } from './routes/credentials';
import { setupRoutes } from './routes/setup';
import { signInRoutes } from './routes/sign-in';
import { twoStepRoutes } from './routes/two-step';

export const authRoutes: Route[] = [
  ...signInRoutes,
  ...credentialRoutes,
  ...twoStepRoutes,
  ...setupRoutes,
];
