import { imageAddress, isWebAddress, linkAddress } from './addresses';

type Attributes = Record<string, string>;

const MAX_IMAGE_SIDE = 20_000;

/** Text as a browser would read it back: line feeds only, no NUL, no half of a character. */
export function normalizeText(text: string): string {
  return text.replaceAll('\0', '').replace(/\r\n?/g, '\n').toWellFormed();
}

function texts(given: Attributes, ...names: string[]): Attributes {
  const entries = names.map((name) => [name, normalizeText(given[name] ?? '').trim()] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== ''));
}

/** The named attributes that hold a whole number of at least `least`, capped at `most`. */
export function numbers(
  given: Attributes,
  names: string[],
  least: number,
  most: number,
): Attributes {
  const valid = names.filter(
    (name) => /^\d{1,9}$/.test(given[name] ?? '') && Number(given[name]) >= least,
  );
  return Object.fromEntries(
    valid.map((name) => [name, String(Math.min(Number(given[name]), most))]),
  );
}

function linkAttributes(given: Attributes): Attributes | null {
  const href = linkAddress(normalizeText(given.href ?? ''));
  if (href === null) return null;
  const attributes = { href, ...texts(given, 'title') };
  return isWebAddress(href)
    ? { ...attributes, target: '_blank', rel: 'noopener noreferrer nofollow' }
    : attributes;
}

function imageAttributes(given: Attributes): Attributes | null {
  const src = imageAddress(normalizeText(given.src ?? ''));
  if (src === null) return null;
  return {
    src,
    ...texts(given, 'alt', 'title'),
    ...numbers(given, ['width', 'height'], 1, MAX_IMAGE_SIDE),
  };
}

/** Null for a link or an image whose address is not allowed. */
export function inlineAttributes(tag: string, given: Attributes): Attributes | null {
  if (tag === 'a') return linkAttributes(given);
  return tag === 'img' ? imageAttributes(given) : {};
}
