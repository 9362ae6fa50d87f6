import { object } from 'yup';
import { id } from '@common/schemas/fields';
import { postQuerySchema } from '@common/schemas/posts';
import { route, type Route } from '@api/http/route';
import { cached } from '@api/stream/cache';
import { writeFeed } from './atom';
import { writeRobots, writeSitemap } from './sitemap';

export const seoRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/robots.txt',
    summary: 'Tell crawlers what to read; on a private forum, nothing',
    access: 'open',
    produces: 'text/plain',
    handle({ ctx }) {
      ctx.body = writeRobots();
    },
  }),
  route({
    method: 'GET',
    path: '/sitemap.xml',
    summary: 'List every post for crawlers; on a large forum, an index of parts',
    access: 'reader',
    query: object({ part: id('part') }),
    produces: 'application/xml',
    async handle({ reader, query: { part }, ctx }) {
      // The sections' counts change when a post comes or goes, but not with every like.
      const sitemap = await cached('sections', `sitemap ${part ?? ''}`, reader, () =>
        writeSitemap(reader.sight, part),
      );
      ctx.body = sitemap.safe;
    },
  }),
  route({
    method: 'GET',
    path: '/feed.xml',
    summary: 'Follow the newest posts as an Atom feed',
    access: 'reader',
    query: postQuerySchema.pick(['sectionId', 'tag']),
    produces: 'application/atom+xml',
    async handle({ reader, query, ctx }) {
      const feed = await cached('feed', `atom ${JSON.stringify(query)}`, reader, () =>
        writeFeed(reader.sight, query),
      );
      ctx.body = feed.safe;
    },
  }),
];
