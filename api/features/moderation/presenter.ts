import type { Flag } from '@common/schemas/moderation';
import type { FlagRecord } from '@api/db/models/flag';

export function presentFlag({ _id, postId, commentId, reason, createdAt }: FlagRecord): Flag {
  return { id: _id, postId, commentId, reason, createdAt: createdAt.toISOString() };
}
