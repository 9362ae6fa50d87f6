import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { freePort } from '@api/system/free-port';
import { Client, ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { newDatabaseUri } from '@api/testing/databases';
import { createPrivateThread, membershipPath } from '@api/testing/private-sections';
import { makeTempDir, removeDir } from '@api/testing/services/child';
import { watch } from '@api/testing/watcher';
import { PASSWORD, register, Server, sharing, signIn } from '../harness/server';
import { startTraefik } from '../harness/traefik';

let cwd, servers, proxy, site, routes;

beforeAll(async () => {
  cwd = await makeTempDir();
  const port = await freePort();
  site = { url: `http://127.0.0.1:${port}` };
  const admin = { ADMIN_USERNAME: 'site-admin', ADMIN_PASSWORD: PASSWORD };
  const env = { ...sharing(newDatabaseUri()), ...admin, PUBLIC_URL: site.url, TRUST_PROXY: 'on' };
  servers = await Promise.all([Server.start({ cwd, env }), Server.start({ cwd, env })]);
  proxy = await startTraefik(
    cwd,
    port,
    servers.map(({ url }) => url),
  );

  // The proxy's own cookie names a server. Collect one for each.
  routes = new Set();
  while (routes.size < 2) {
    const visitor = new Client(site);
    await visitor.get('/api/health');
    routes.add(visitor.cookie);
  }
  routes = [...routes];
}, 300_000);

afterAll(async () => {
  await Promise.all([proxy, ...servers].map((process) => process.stop('SIGKILL')));
  await removeDir(cwd);
});

/** The same session, through the proxy, on the first or the second server. */
function on(index, member) {
  const cookie = member.cookie.replace(/server=[^;]*/, routes[index]);
  const client = Object.defineProperty(new Client(site), 'cookie', { value: cookie });
  return Object.assign(client, { user: member.user });
}

/** A proxy gives 502 for a connection that closes just as it is reused, so the client repeats. */
async function postAsTheWebClient(client, path, body) {
  const headers = { 'idempotency-key': randomUUID() };
  for (const pause of [250, 750, 2000]) {
    const { status } = await client.post(path, body, headers);
    if (status !== 502) return status;
    await sleep(pause);
  }
  return (await client.post(path, body, headers)).status;
}

describe('two servers behind Traefik', () => {
  it('run each migration once when they start together', async () => {
    const logs = servers.map((server) => server.output()).join('');
    expect(logs.match(/"name":"first sections"/g)).toHaveLength(1);
    expect(await ok(new Client(site).get('/api/stats'))).toMatchObject({ totalUsers: 1 });
  });

  it.each(['websocket', 'polling'])('push a write on one to %s on the other', async (transport) => {
    const asker = on(0, await register(site, `asker-${transport}`));
    const helper = on(1, await register(site, `helper-${transport}`));
    const post = await createPost(asker);
    const watcher = await watch(asker, [`post:${post.id}`], { transports: [transport] });

    const reply = await createReply(helper, post);
    expect(await watcher.next('comment:created')).toMatchObject({ id: reply.id });
    expect(await watcher.next('notification:created')).toMatchObject({ commentId: reply.id });
  });

  it('drop what the other has cached, and show a writer their own write at once', async () => {
    const [writer, reader] = [await register(site, 'writer'), await register(site, 'reader')];
    const newestId = async (member) =>
      (await ok(on(1, member).get('/api/posts?sortBy=newest')))[0]?.id;
    await newestId(reader);

    const post = await createPost(on(0, writer));
    expect(await newestId(writer)).toBe(post.id);
    await expect.poll(() => newestId(reader)).toBe(post.id);
  });

  it("close a member's socket on a sign-out or a ban through the other", async () => {
    const admin = await signIn(site, 'site-admin');
    const [leaver, spammer] = [await register(site, 'leaver'), await register(site, 'spammer')];
    const watchers = [await watch(on(1, leaver)), await watch(on(1, spammer))];

    await on(0, leaver).get('/api/logout');
    await ok(on(0, admin).put(`/api/users/${spammer.user.id}/ban`, {}));
    await expect.poll(() => watchers.map(({ socket }) => socket.connected)).toEqual([false, false]);
    expect((await on(1, leaver).get('/api/auth/user')).status).toBe(401);
    expect((await on(1, spammer).get('/api/auth/user')).status).toBe(401);
  });

  it('take a private thread away, and give it back, through the other', async () => {
    const admin = on(0, await signIn(site, 'site-admin'));
    const member = on(1, await register(site, 'customer'));
    const { group, section, post } = await createPrivateThread(admin, member);
    const path = `/api/posts/${post.id}`;
    const watcher = await watch(member, [`post:${post.id}`]);
    const setReaders = (readGroupIds) => admin.put(`/api/sections/${section.id}`, { readGroupIds });
    const membership = membershipPath(group, member);

    for (const [lose, regain] of [
      [() => admin.delete(membership), () => admin.put(membership)],
      [() => setReaders([]), () => setReaders([group.id])],
    ]) {
      await ok(member.get(path));
      watcher.events.length = 0;
      await ok(lose());
      await createReply(admin, post);
      await watcher.next('access:changed', ({ lostSectionIds }) =>
        lostSectionIds.includes(section.id),
      );
      await watcher.next('notification:count', ({ count }) => count === 0);
      expect((await member.get(path)).status).toBe(404);

      await ok(regain());
      const { id } = await createReply(admin, post);
      await watcher.next('comment:created');
      expect(watcher.received('comment:created')).toMatchObject([{ id }]);
    }
  });

  it('count each online member once', async () => {
    const dashboard = await watch(on(0, await signIn(site, 'site-admin')), ['admin']);
    const online = () => dashboard.received('admin:stats').at(-1)?.online;
    const [twice, once] = [await register(site, 'twice'), await register(site, 'once')];
    await watch(on(0, twice));
    await watch(on(1, twice));
    const { socket } = await watch(on(1, once));

    await expect.poll(online).toBe(3);
    socket.close();
    await expect.poll(online).toBe(2);
  });

  it('show members no error during a rolling restart', async () => {
    const member = await register(site, 'steady');
    const post = await createPost(member);
    const path = `/api/posts/${post.id}/comments`;
    const statuses = [];
    let isRestarting = true;

    const writing = Promise.all(
      [on(0, member), on(1, member)].map(async (client) => {
        for (let count = 0; isRestarting && count < 2000; count++) {
          statuses.push(await postAsTheWebClient(client, path, { content: '<p>Still here</p>' }));
          await sleep(50);
        }
      }),
    );
    for (const server of servers) {
      expect(await server.stop()).toBe(0);
      await server.start();
      // The proxy hands out a new cookie for as long as it believes that the cookie's server is down.
      const isBack = async (route) => {
        const { headers } = await new Client(site).get('/api/health', { cookie: route });
        return !headers.has('set-cookie');
      };
      await expect
        .poll(async () => (await Promise.all(routes.map(isBack))).every(Boolean))
        .toBe(true);
    }
    isRestarting = false;
    await writing;

    expect(new Set(statuses)).toEqual(new Set([201]));
    expect(await ok(member.get(path))).toHaveLength(statuses.length);
  }, 240_000);
});
