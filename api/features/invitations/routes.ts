import type { Route } from '@api/http/route';

export const invitationRoutes: Route[] = [];
