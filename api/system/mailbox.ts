import { createHash } from 'node:crypto';
import { foldName } from '@common/names';

const GMAIL_DOMAINS = ['gmail.com', 'googlemail.com'];

/** The same for every spelling that reaches one inbox: letter case, `+tag`, and dots at Gmail. */
export function mailboxDigest(email: string): string {
  const [spelling = '', domain = ''] = foldName(email).split('@');
  const name = spelling.replace(/(?<=.)\+.*/, '');
  const mailbox = GMAIL_DOMAINS.includes(domain)
    ? `${name.replaceAll('.', '')}@gmail.com`
    : `${name}@${domain}`;
  return createHash('sha256').update(mailbox).digest('base64url');
}
