import type { Route } from '@api/http/route';

export const seoRoutes: Route[] = [];
