import { defineModel, field } from './define';

export const TagWatchModel = defineModel<{ userId: number; tagId: number }>(
  'tagwatches',
  { userId: field.number, tagId: field.number },
  [[{ tagId: 1, userId: 1 }, { unique: true }], [{ userId: 1 }]],
  {
    userId: { owner: 'users', fate: 'erase', exported: { as: 'watchedTags', fields: 'tagId' } },
    tagId: { owner: 'tags', fate: 'erase' },
  },
);
