import { idParamsSchema } from '@common/schemas/fields';
import { countedTagSchema, tagMergeSchema, tagRenameSchema } from '@common/schemas/tags';
import { route } from '@api/http/route';
import { mergeTag, renameTag } from './actions';

export const retaggingRoutes = [
  route({
    method: 'PUT',
    path: '/api/tags/:id',
    summary: 'Rename a tag. Unless only letter case changes, it gets a new id',
    access: 'tag.manage',
    rateLimit: 'edit',
    params: idParamsSchema,
    body: tagRenameSchema,
    response: countedTagSchema,
    handle: ({ viewer, params, body }) => renameTag(viewer, params.id, body.name),
  }),
  route({
    method: 'POST',
    path: '/api/tags/:id/merge',
    summary: 'Merge a tag into another, and answer with that one',
    access: 'tag.manage',
    rateLimit: 'edit',
    params: idParamsSchema,
    body: tagMergeSchema,
    response: countedTagSchema,
    handle: ({ viewer, params, body }) => mergeTag(viewer, params.id, body.intoId),
  }),
];
