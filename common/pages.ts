// The pages whose text an admin writes. Each is at `/NAME`.

export const PAGE_NAMES = ['about', 'contact', 'guidelines', 'terms', 'privacy'] as const;
export type PageName = (typeof PAGE_NAMES)[number];

export const PAGE_TITLES: Record<PageName, string> = {
  about: 'About',
  contact: 'Contact',
  guidelines: 'Guidelines',
  terms: 'Terms',
  privacy: 'Privacy',
};

/** The others do not exist until an admin writes them. */
export function hasBuiltInText(name: PageName): boolean {
  return name === 'about' || name === 'contact';
}

/** Someone who is about to join a private forum must be able to read these. */
export function isOpenToAll(name: PageName): boolean {
  return name === 'terms' || name === 'privacy';
}

export const TERMS_REQUIRED = 'You must accept the terms to create an account';
