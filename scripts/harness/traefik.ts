import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { answersOk, findService, startChild, type Child } from '@api/testing/services/child';

/** A real reverse proxy in front of these servers, set up as docs/deploying.md describes. */
export async function startTraefik(folder: string, port: number, urls: string[]): Promise<Child> {
  const loadBalancer = {
    servers: urls.map((url) => ({ url })),
    sticky: { cookie: { name: 'server', httpOnly: true } },
    healthCheck: { path: '/api/health', interval: '1s', timeout: '5s' },
  };
  const http = {
    routers: { forum: { rule: 'PathPrefix(`/`)', service: 'forum', middlewares: ['retry'] } },
    middlewares: { retry: { retry: { attempts: 10, initialInterval: '200ms' } } },
    services: { forum: { loadBalancer } },
  };
  // JSON is YAML too.
  const routes = join(folder, 'routes.yml');
  await writeFile(routes, JSON.stringify({ http }));

  const proxy = startChild(await findService('traefik'), [
    `--entryPoints.web.address=127.0.0.1:${port}`,
    `--providers.file.filename=${routes}`,
    '--global.checkNewVersion=false',
    '--global.sendAnonymousUsage=false',
  ]);
  await proxy.until(() => answersOk(`http://127.0.0.1:${port}/api/health`));
  return proxy;
}
