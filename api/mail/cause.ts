import { parseConnectionUrl } from 'nodemailer/lib/shared';

const LONGEST_CAUSE = 500;
const HIDDEN = '[hidden]';

const BROKEN = 'The connection to the mail server failed:';
const MEANINGS: Record<string, string> = {
  EAUTH: 'The mail server refused the sign-in:',
  ETLS: 'No encrypted connection to the mail server could be made:',
  EENVELOPE: 'The mail server refused the sender or a recipient:',
  EMESSAGE: 'The mail server refused a mail:',
  EDNS: BROKEN,
  ETIMEDOUT: BROKEN,
  ECONNECTION: BROKEN,
  ESOCKET: BROKEN,
};

/** The password as it is, and as AUTH PLAIN and AUTH LOGIN send it. */
function secretsIn(smtpUrl: string): string[] {
  const { user = '', pass = '' } = parseConnectionUrl(smtpUrl).auth ?? {};
  const base64 = (text: string): string => Buffer.from(text).toString('base64');
  return pass ? [base64(`\0${user}\0${pass}`), base64(pass), pass] : [];
}

/** Why a mail was not sent, for admins and the log. Secrets that the server quotes are hidden. */
export function describeCause(error: unknown, smtpUrl: string): string {
  const { code = '', message = String(error) } = error as { code?: string; message?: string };
  const words = secretsIn(smtpUrl)
    .reduce((text, secret) => text.replaceAll(secret, HIDDEN), message)
    // A link in a mail can reset a password.
    .replace(/([?&]\w+=)\S+/g, `$1${HIDDEN}`);
  return `${MEANINGS[code] ?? ''} ${words}`.replace(/\s+/g, ' ').trim().slice(0, LONGEST_CAUSE);
}
