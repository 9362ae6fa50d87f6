import { parseConnectionUrl } from 'nodemailer/lib/shared';
import { log } from '@api/system/log';

let checkedUrl: string | undefined;

/** Warns once of an SMTP password that may be sent unencrypted. Refusing it would break old set-ups. */
export function warnOfClearPassword(smtpUrl: string): void {
  if (smtpUrl === checkedUrl) return;
  checkedUrl = smtpUrl;
  // Parsed as nodemailer parses it, so that a misspelt TLS option does not count as encryption.
  const { auth, secure, requireTLS } = parseConnectionUrl(smtpUrl);
  if (!auth || secure || requireTLS) return;
  log.warn(
    'SMTP_URL does not require TLS, so its password is sent in clear whenever STARTTLS is not offered. Add ?requireTLS=true to it, or use smtps://.',
  );
}
