import type { Flag } from '@common/schemas/moderation';
import { htmlToText } from '@api/content/text';
import type { FlagRecord } from '@api/db/models/flag';

const EXCERPT_LENGTH = 400;

export function presentFlag({ _id, postId, commentId, reason, createdAt }: FlagRecord): Flag {
  return { id: _id, postId, commentId, reason, createdAt: createdAt.toISOString() };
}

export function excerptOf(html: string): string {
  const text = htmlToText(html).replace(/\s+/g, ' ');
  // The cut may fall inside a surrogate pair.
  return text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH).toWellFormed()}…` : text;
}
