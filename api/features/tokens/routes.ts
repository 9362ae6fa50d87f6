import { array } from 'yup';
import { idParamsSchema } from '@common/schemas/fields';
import { createTokenSchema, newTokenSchema, tokenSchema } from '@common/schemas/tokens';
import { requireSession } from '@api/features/credentials/sessions';
import { route, type Route } from '@api/http/route';
import { createToken, revokeToken } from './actions';
import { listTokens } from './queries';

export const tokenRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/api/tokens',
    summary: 'Your API tokens, without their secrets',
    access: 'member',
    response: array(tokenSchema).defined(),
    handle: ({ viewer }) => listTokens(viewer.id),
  }),
  route({
    method: 'POST',
    path: '/api/tokens',
    summary: 'Make an API token. Its secret is shown only now',
    access: 'member',
    status: 201,
    body: createTokenSchema,
    response: newTokenSchema,
    handle: ({ ctx, viewer, body }) => createToken(viewer.id, requireSession(ctx), body.name),
  }),
  route({
    method: 'DELETE',
    path: '/api/tokens/:id',
    summary: 'Revoke one of your API tokens',
    access: 'member',
    params: idParamsSchema,
    handle: ({ viewer, params }) => revokeToken(viewer.id, params.id),
  }),
];
