import { defineModel, field } from './define';

/** A personal API token. */
export interface TokenRecord {
  _id: number;
  userId: number;
  name: string;
  digest: string;
  lastUsedAt: Date | null;
  createdAt: Date;
}

export const TokenModel = defineModel<TokenRecord>(
  'tokens',
  {
    _id: field.number,
    userId: field.number,
    name: field.text,
    digest: field.text,
    lastUsedAt: field.dateOrNull,
    createdAt: field.now,
  },
  [[{ digest: 1 }, { unique: true }], [{ userId: 1 }]],
  {
    userId: {
      owner: 'users',
      fate: 'erase',
      exported: { as: 'tokens', fields: 'name lastUsedAt createdAt' },
    },
  },
);
