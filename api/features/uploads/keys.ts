import { randomBytes } from 'node:crypto';
import { config } from '@api/config/config';

export function newKey(): string {
  return randomBytes(16).toString('hex');
}

/** The upload that an address on this forum points to. */
export function uploadIdOf(address: string): string | undefined {
  const { publicUrl } = config();
  const path = address.startsWith(publicUrl) ? address.slice(publicUrl.length) : address;
  return /^\/objects\/([0-9a-f]{32})(?:\/thumbnail)?$/.exec(path)?.[1];
}

/** The ticket at the end of an upload address, whether that is the forum's or a bucket's. */
export function ticketIdOf(uploadUrl: string): string | undefined {
  return /\/(?:upload|incoming)\/([0-9a-f]{32})(?:\?|$)/.exec(uploadUrl)?.[1];
}
