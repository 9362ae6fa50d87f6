import type { Token } from '@common/schemas/tokens';
import type { TokenRecord } from '@api/db/models/token';

export function presentToken({ _id, name, lastUsedAt, createdAt }: TokenRecord): Token {
  return {
    id: _id,
    name,
    lastUsedAt: lastUsedAt?.toISOString() ?? null,
    createdAt: createdAt.toISOString(),
  };
}
