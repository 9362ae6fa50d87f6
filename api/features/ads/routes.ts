import { array } from 'yup';
import {
  adChangesSchema,
  adInputSchema,
  adQuerySchema,
  listedAdSchema,
  managedAdSchema,
} from '@common/schemas/ads';
import { idParamsSchema } from '@common/schemas/fields';
import { route, type Route } from '@api/http/route';
import { countClick, createAd, deleteAd, updateAd } from './actions';
import { listAllAds, listRunningAds } from './queries';

export const adRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/api/advertisements',
    summary:
      'The ads that run in a placement; with no placement, for admins, all with price and clicks',
    access: 'reader',
    query: adQuerySchema,
    response: array(listedAdSchema).defined(),
    handle: ({ viewer, query }) =>
      query.placement ? listRunningAds(viewer, query.placement) : listAllAds(viewer),
  }),
  route({
    method: 'POST',
    path: '/api/advertisements',
    summary: 'Create an advertisement',
    access: 'ad.manage',
    body: adInputSchema,
    response: managedAdSchema,
    status: 201,
    handle: ({ viewer, body }) => createAd(viewer, body),
  }),
  route({
    method: 'PUT',
    path: '/api/advertisements/:id',
    summary: 'Edit an advertisement; what is left out stays',
    access: 'ad.manage',
    params: idParamsSchema,
    body: adChangesSchema,
    response: managedAdSchema,
    handle: ({ viewer, params, body }) => updateAd(viewer, params.id, body),
  }),
  route({
    method: 'DELETE',
    path: '/api/advertisements/:id',
    summary: 'Delete an advertisement',
    access: 'ad.manage',
    params: idParamsSchema,
    handle: ({ viewer, params }) => deleteAd(viewer, params.id),
  }),
  route({
    method: 'POST',
    path: '/api/advertisements/:id/click',
    summary: 'Count a click on an advertisement',
    access: 'reader',
    rateLimit: 'click',
    params: idParamsSchema,
    handle: ({ params }) => countClick(params.id),
  }),
];
