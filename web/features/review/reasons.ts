import type { HoldReason } from '@common/schemas/content';

export const HOLD_LABELS: Record<HoldReason, string> = {
  first: 'A newcomer’s first writing',
  links: 'Many outside links',
  mentions: 'Many mentions',
  repeat: 'The same text again',
  burst: 'Much in a short time',
  flags: 'Flagged by members',
};
