import { parseConnectionUrl } from 'nodemailer/lib/shared';
import { log } from '@api/system/log';

let checkedUrl: string | undefined;

/** Only a warning, because such an address has always worked. It is given once. */
export function warnOfClearPassword(smtpUrl: string): void {
  if (smtpUrl === checkedUrl) return;
  checkedUrl = smtpUrl;
  // Read as the sender reads it, so that a misspelt option is not taken for protection.
  const { auth, secure, requireTLS } = parseConnectionUrl(smtpUrl);
  if (!auth || secure || requireTLS) return;
  log.warn(
    'SMTP_URL does not require TLS, so its password is sent in clear whenever STARTTLS is not offered. Add ?requireTLS=true to it, or use smtps://.',
  );
}
