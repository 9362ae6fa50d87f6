export const DIGEST_CHOICES = ['off', 'daily', 'weekly'] as const;
export type DigestChoice = (typeof DIGEST_CHOICES)[number];

/** An unsubscribe token that begins with this stops the digest alone. Any other stops all mail. */
export const DIGEST_TOKEN_PREFIX = 'digest-';
