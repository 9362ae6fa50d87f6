import { config } from '@api/config/config';
import { adminRequired, unauthorized } from '@api/system/http-errors';
import type { Viewer } from './viewer';

/**
 * - `open`: anyone, even on a private forum
 * - `reader`: anyone, but on a private forum members only
 * - `member`: signed in
 * - `admin`: signed in as an admin
 */
export type Access = 'open' | 'reader' | 'member' | 'admin';

export function requireAccess(access: Access, viewer: Viewer | null): void {
  if (access === 'open' || (access === 'reader' && !config().privateForum)) return;
  if (!viewer) throw unauthorized();
  if (access === 'admin' && !viewer.isAdmin) throw adminRequired();
}
