import { accountRoutes } from './features/accounts/routes';
import { adRoutes } from './features/ads/routes';
import { authRoutes } from './features/auth/routes';
import { SESSION_COOKIE } from './features/credentials/session-store';
import { duplicateRoutes } from './features/duplicates/routes';
import { groupRoutes } from './features/groups/routes';
import { invitationRoutes } from './features/invitations/routes';
import { likeRoutes } from './features/likes/routes';
import { mailRoutes } from './features/mail/routes';
import { moderationRoutes } from './features/moderation/routes';
import { notificationRoutes } from './features/notifications/routes';
import { pageRoutes } from './features/pages/routes';
import { readingRoutes } from './features/reading/routes';
import { retaggingRoutes } from './features/retagging/routes';
import { reviewRoutes } from './features/review/routes';
import { revisionRoutes } from './features/revisions/routes';
import { searchRoutes } from './features/search/routes';
import { sectionRoutes } from './features/sections/routes';
import { seoRoutes } from './features/seo/routes';
import { settingsRoutes } from './features/settings/routes';
import { siteRoutes } from './features/site/routes';
import { standingRoutes } from './features/standing/routes';
import { statsRoutes } from './features/stats/routes';
import { suggestionRoutes } from './features/suggestions/routes';
import { tagRoutes } from './features/tags/routes';
import { threadLinkRoutes } from './features/thread-links/routes';
import { commentRoutes } from './features/threads/routes/comments';
import { postRoutes } from './features/threads/routes/posts';
import { tokenRoutes } from './features/tokens/routes';
import { uploadRoutes } from './features/uploads/routes';
import { watchRoutes } from './features/watches/routes';
import { withOpenApi } from './http/openapi/document';
import type { Route } from './http/route';

/** The first match wins, so `/api/posts/similar` must come before `/api/posts/:id`. */
export const ROUTES: Route[] = withOpenApi(SESSION_COOKIE, [
  ...siteRoutes,
  ...settingsRoutes,
  ...pageRoutes,
  ...searchRoutes,
  ...suggestionRoutes,
  ...threadLinkRoutes,
  ...duplicateRoutes,
  ...watchRoutes,
  ...readingRoutes,
  ...moderationRoutes,
  ...reviewRoutes,
  ...postRoutes,
  ...commentRoutes,
  ...revisionRoutes,
  ...likeRoutes,
  ...standingRoutes,
  ...sectionRoutes,
  ...groupRoutes,
  ...tagRoutes,
  ...retaggingRoutes,
  ...notificationRoutes,
  ...statsRoutes,
  ...authRoutes,
  ...mailRoutes,
  ...accountRoutes,
  ...tokenRoutes,
  ...invitationRoutes,
  ...uploadRoutes,
  ...adRoutes,
  ...seoRoutes,
]);
