import type { IncomingHttpHeaders } from 'node:http';
import { TokenModel } from '@api/db/models/token';
import { digestOf } from './secrets';

/** Tells our tokens from those that a gateway in front may add, and lets scanners find leaked ones. */
export const TOKEN_PREFIX = 'setpoint_';
const NOTE_USE_EVERY_MS = 60_000;

export function bearerToken({ authorization = '' }: IncomingHttpHeaders): string | undefined {
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  return token?.startsWith(TOKEN_PREFIX) ? token : undefined;
}

export async function findTokenOwner(secret: string): Promise<number | undefined> {
  const token = await TokenModel.findOne({ digest: digestOf(secret) }).lean();
  if (token && Date.now() - (token.lastUsedAt?.getTime() ?? 0) > NOTE_USE_EVERY_MS) {
    await TokenModel.updateOne({ _id: token._id }, { lastUsedAt: new Date() });
  }
  return token?.userId;
}
