import type { Ban } from './schemas/bans';

// The rules for accounts, which the forms state and the server enforces.

export const ACCOUNT_LIMITS = {
  usernameLength: 30,
  shortestPassword: 8,
  passwordLength: 256,
  emailLength: 254,
  lineLength: 100,
  bioLength: 2_000,
  expertiseLength: 500,
  tokenNameLength: 100,
  tokensPerMember: 50,
} as const;

export const EXPERIENCE_OPTIONS = ['0-2', '3-5', '6-10', '11-15', '15+'] as const;

export const USERNAME_RULE =
  '3 to 30 letters, digits, dots, hyphens or underscores (2 are enough in Chinese, Japanese or Korean)';
export const USERNAME_LOCKED = 'Username has already been changed and cannot be modified again.';

/** Marks count too: scripts such as Devanagari cannot be written without them. */
const NAME = /^(?!\p{M})[\p{L}\p{M}\p{Nd}._-]{3,30}$/u;
const SHORT_NAME = /^(?:(?=\p{L})[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]){2}$/u;

export function isUsername(name: string): boolean {
  const composed = name.normalize('NFC');
  return (
    (NAME.test(composed) || SHORT_NAME.test(composed)) &&
    !/\p{Default_Ignorable_Code_Point}/u.test(name)
  );
}

/** An authenticator app gives digits. A recovery code is longer, and has letters. */
export function isAppCode(code: string): boolean {
  return /^[\p{Nd}\s]{1,12}$/u.test(code);
}

export const TWO_STEP_NEEDED = 'Set up two-step sign-in to use your staff rights';

const BANNED = 'This account has been banned';

const BAN_END = {
  dateStyle: 'medium',
  timeStyle: 'short',
  hourCycle: 'h23',
  timeZone: 'UTC',
} as const;

/** What a banned member is told. The server does not know their time zone, so it names UTC. */
export function describeBan({ reason, until }: Ban): string {
  const end = until ? ` until ${new Date(until).toLocaleString('en-US', BAN_END)} UTC` : '';
  return `${BANNED}${end}${reason ? `. Reason: ${reason}` : ''}`;
}

/** Why a sign-in at the provider failed. The address carries only the key, so nobody can put words on the page. */
export const PROVIDER_FAILURES = {
  unreachable: 'The sign-in provider cannot be reached. Try again in a moment.',
  expired: 'That sign-in took too long or began in another window. Please try again.',
  denied: 'The provider did not sign you in.',
  invalid: 'The provider’s answer could not be verified. The forum’s log has the reason.',
  twoStep: 'This account uses two-step sign-in. Sign in with its password and a code.',
  banned: BANNED,
  barred: 'That e-mail address belongs to a banned account',
};
export type ProviderFailure = keyof typeof PROVIDER_FAILURES;
