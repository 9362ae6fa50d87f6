import { TERMS_REQUIRED } from '@common/pages';
import { PageModel } from '@api/db/models/page';
import { badRequest } from '@api/system/http-errors';

/** What a new account stores of its consent. Null if there are terms that it has not accepted. */
export async function consentOf(
  acceptsTerms: boolean | undefined,
): Promise<{ termsAcceptedAt: Date | null } | null> {
  if (!(await PageModel.exists({ _id: 'terms' }))) return { termsAcceptedAt: null };
  return acceptsTerms ? { termsAcceptedAt: new Date() } : null;
}

export async function requireConsent(
  acceptsTerms: boolean | undefined,
): Promise<{ termsAcceptedAt: Date | null }> {
  const consent = await consentOf(acceptsTerms);
  if (!consent) throw badRequest(TERMS_REQUIRED, 'acceptsTerms');
  return consent;
}
