import { array } from 'yup';
import {
  adChangesSchema,
  adInputSchema,
  adPeriodSchema,
  adQuerySchema,
  adReportSchema,
  adViewsSchema,
  listedAdSchema,
  managedAdSchema,
} from '@common/schemas/ads';
import { idParamsSchema } from '@common/schemas/fields';
import { route, type Route } from '@api/http/route';
import { VISITOR_HEADERS, visitorOf } from '@api/http/visitor';
import { createAd, deleteAd, updateAd } from './actions';
import { countClick, noteAdViews } from './counting';
import { listAllAds, listRunningAds, loadAd } from './queries';
import { reportOn, writeCsv } from './report';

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
  route({
    method: 'POST',
    path: '/api/advertisements/views',
    summary: 'Count a view of each of these advertisements, once an hour for each visitor',
    access: 'reader',
    rateLimit: 'adView',
    headers: VISITOR_HEADERS,
    body: adViewsSchema,
    handle: ({ ctx, viewer, body }) => noteAdViews(body.adIds, visitorOf(ctx, viewer)),
  }),
  route({
    method: 'GET',
    path: '/api/advertisements/:id/report',
    summary: 'An advertisement’s views and clicks by day',
    access: 'ad.manage',
    params: idParamsSchema,
    query: adPeriodSchema,
    response: adReportSchema,
    handle: async ({ params, query }) => reportOn(await loadAd(params.id), query),
  }),
  route({
    method: 'GET',
    path: '/api/advertisements/:id/report.csv',
    summary: 'The same as a file for a spreadsheet',
    access: 'ad.manage',
    params: idParamsSchema,
    query: adPeriodSchema,
    produces: 'text/csv',
    async handle({ ctx, params, query }) {
      const ad = await loadAd(params.id);
      const report = await reportOn(ad, query);
      const ends = [report.days[0], report.days.at(-1)].flatMap((end) => end?.day ?? []);
      ctx.body = writeCsv(ad, report, !query.from);
      ctx.attachment(`${[`ad-${ad._id}`, ...ends].join('_')}.csv`);
    },
  }),
];
