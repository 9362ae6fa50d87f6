const WEB_ADDRESS = /^https?:\/\/[^/\\]/i;
// A second slash or a backslash would make browsers read the rest as another host.
const SITE_PATH = /^\/(?![/\\])/;
// Digits after the colon are a port, as in `gateway:8088/status`.
const SCHEME = /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i;
const INLINE_IMAGE = /^data:image\/(?:png|jpe?g|gif|webp|avif|bmp);base64,[a-z\d+/=]+$/i;

/** Removes control characters as browsers do, so that `java\nscript:` is seen for what it is. */
function tidy(address: string): string {
  return address
    .replace(/\p{Cc}/gu, '')
    .trim()
    .replace(/[ <>"]/g, encodeURIComponent);
}

export function isWebAddress(address: string): boolean {
  return WEB_ADDRESS.test(address);
}

/** The address that a link may have, or null if it cannot be a link. */
export function linkAddress(typed: string): string | null {
  const address = tidy(typed);
  if (isWebAddress(address) || SITE_PATH.test(address) || /^(?:mailto:|#)/i.test(address)) {
    return address;
  }
  if (SCHEME.test(address)) return null;
  const completed = `https://${address.replace(/^\/\//, '')}`;
  return isWebAddress(completed) ? completed : null;
}

/** The address that an image may have: on the web, an upload of this forum, or inline data. */
export function imageAddress(typed: string): string | null {
  const address = tidy(typed);
  const isUpload = address.startsWith('/objects/') && !/\.\.|%2e|\\/i.test(address);
  return isUpload || isWebAddress(address) || INLINE_IMAGE.test(address) ? address : null;
}
