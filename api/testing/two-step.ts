import { TOTP } from 'otpauth';
import type { RecoveryCodes, TwoStepKey } from '@common/schemas/two-step';
import { ok, type Client } from './client';
import { PASSWORD } from './forum';

/** What an authenticator app shows, this many 30-second steps from now. */
export function appCode(key: string, steps = 0): string {
  return new TOTP({ secret: key }).generate({ timestamp: Date.now() + steps * 30_000 });
}

/** For a member with `PASSWORD`. `used` is the code that it spent, and `code` the next one. */
export async function turnOnTwoStep(
  member: Client,
  fields: object = {},
): Promise<RecoveryCodes & { key: string; used: string; code: string }> {
  const { key } = await ok(member.post<TwoStepKey>('/api/auth/two-step/key'));
  const used = appCode(key);
  const body = { key, code: used, currentPassword: PASSWORD, ...fields };
  const codes = await ok(member.post<RecoveryCodes>('/api/auth/two-step/on', body));
  return { ...codes, key, used, code: appCode(key, 1) };
}
