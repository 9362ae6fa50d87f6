import { Secret, TOTP } from 'otpauth';
import type { TwoStepKey } from '@common/schemas/two-step';
import { digestOf } from './secrets';

// The codes of an authenticator app (RFC 6238, with the defaults that every app knows), and the
// recovery codes that stand in for them.

const RECOVERY_CODES = 10;
/** 80 bits: too many to guess from a digest, and few enough to type. */
const RECOVERY_CODE_BYTES = 10;

export function newKey(forumName: string, username: string): TwoStepKey {
  // Apps read a colon as the end of the issuer's name.
  const totp = new TOTP({ issuer: forumName.replaceAll(':', ''), label: username });
  return { key: totp.secret.base32, uri: totp.toString() };
}

/** Without what people and keyboards add: spaces, hyphens, lower case and full-width digits. */
export function plainCode(typed: string): string {
  return typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
}

/** The 30-second step that a code is for, if it is this one or a neighbour: clocks differ. */
export function stepOf(key: string, code: string): number | null {
  const totp = new TOTP({ secret: key });
  const timestamp = Date.now();
  const delta = /^\d{6}$/.test(code) ? totp.validate({ token: code, timestamp, window: 1 }) : null;
  return delta === null ? null : totp.counter({ timestamp }) + delta;
}

/** Base32 has no 0, 1 or 8, so someone who reads one on their paper means the letter like it. */
export function recoveryDigestOf(code: string): string {
  return digestOf(code.replaceAll('0', 'O').replaceAll('1', 'I').replaceAll('8', 'B'));
}

export function newRecoveryCodes(): { recoveryCodes: string[]; recoveryDigests: string[] } {
  const codes = Array.from(
    { length: RECOVERY_CODES },
    () => new Secret({ size: RECOVERY_CODE_BYTES }).base32,
  );
  return {
    recoveryCodes: codes.map((code) => code.replace(/.{4}(?!$)/g, '$&-')),
    recoveryDigests: codes.map(recoveryDigestOf),
  };
}
