import type { PageName } from '@common/pages';

export const PAGE_PURPOSES: Record<PageName, string> = {
  about: 'Who runs the forum, and why.',
  contact: 'How to reach you.',
  guidelines: 'How members should ask and answer. The form for a new post links to it.',
  terms: 'Once there are terms, everyone who signs up must accept them.',
  privacy: 'What you do with members’ data. The sign-up page links to it.',
};

export function draftPlace(name: PageName): string {
  return `page:${name}`;
}
