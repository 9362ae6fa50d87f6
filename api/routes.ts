import { adRoutes } from './features/ads/routes';
import { authRoutes } from './features/auth/routes';
import { SESSION_COOKIE } from './features/auth/session-store';
import { commentRoutes } from './features/comments/routes';
import { invitationRoutes } from './features/invitations/routes';
import { likeRoutes } from './features/likes/routes';
import { mailRoutes } from './features/mail/routes';
import { moderationRoutes } from './features/moderation/routes';
import { notificationRoutes } from './features/notifications/routes';
import { postRoutes } from './features/posts/routes';
import { searchRoutes } from './features/search/routes';
import { sectionRoutes } from './features/sections/routes';
import { seoRoutes } from './features/seo/routes';
import { siteRoutes } from './features/site/routes';
import { statsRoutes } from './features/stats/routes';
import { tagRoutes } from './features/tags/routes';
import { tokenRoutes } from './features/tokens/routes';
import { uploadRoutes } from './features/uploads/routes';
import { userRoutes } from './features/users/routes';
import { watchingRoutes } from './features/watching/routes';
import { withOpenApi } from './http/openapi/document';
import type { Route } from './http/route';

/** The first match wins, so `/api/posts/similar` must come before `/api/posts/:id`. */
export const ROUTES: Route[] = withOpenApi(SESSION_COOKIE, [
  ...siteRoutes,
  ...searchRoutes,
  ...watchingRoutes,
  ...moderationRoutes,
  ...postRoutes,
  ...commentRoutes,
  ...likeRoutes,
  ...sectionRoutes,
  ...tagRoutes,
  ...notificationRoutes,
  ...statsRoutes,
  ...authRoutes,
  ...mailRoutes,
  ...userRoutes,
  ...tokenRoutes,
  ...invitationRoutes,
  ...uploadRoutes,
  ...adRoutes,
  ...seoRoutes,
]);
