import type { Middleware } from 'koa';
import helmet from 'koa-helmet';
import { config } from '@api/config/config';

/** `uploadOrigins` are the other hosts that a browser sends files to. */
export function securityHeaders(uploadOrigins: string[]): Middleware {
  const isHttps = config().publicUrl.startsWith('https:');
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        baseUri: ["'none'"],
        objectSrc: ["'none'"],
        frameAncestors: ["'none'"],
        formAction: ["'self'"],
        connectSrc: ["'self'", ...uploadOrigins],
        // Members and advertisers may show images from anywhere.
        imgSrc: ["'self'", 'data:', 'blob:', 'http:', 'https:'],
        // Editor.js and react-toastify add their styles from script.
        styleSrc: ["'self'", "'unsafe-inline'"],
      },
    },
    // With `no-referrer`, browsers send `Origin: null` on the forum's own forms.
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: isHttps && { includeSubDomains: false },
    // Browsers ignore these two on plain HTTP, and complain in the console.
    crossOriginOpenerPolicy: isHttps,
    originAgentCluster: isHttps,
    // These headers are for Internet Explorer, Flash and filters that no browser has any more.
    xDownloadOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
  });
}
