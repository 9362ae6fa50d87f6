import { io } from 'socket.io-client';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { makeTempDir, removeDir } from '@api/testing/services/child';
import { watch } from '@api/testing/watcher';
import { ReplicaSet } from '../harness/replica-set';
import { register, Server, sharing } from '../harness/server';

let cwd, database, server, member;

beforeAll(async () => {
  [cwd, database] = await Promise.all([makeTempDir(), ReplicaSet.start(1)]);
  server = await Server.start({ cwd, env: sharing(database.uri('forum')) });
  member = await register(server, 'engineer');
});

afterAll(async () => {
  await server.stop('SIGKILL');
  await Promise.all([database.stop(), removeDir(cwd)]);
});

const health = async () => (await member.get('/api/health')).status;

/** The event that ends the attempt. A client tries again after either kind of failure. */
function tryHandshake() {
  const socket = io(server.url, { extraHeaders: { cookie: member.cookie }, reconnection: false });
  return new Promise((resolve) => {
    for (const name of ['connect', 'connect_error', 'disconnect'])
      socket.on(name, () => resolve(name));
  }).finally(() => socket.close());
}

describe.each([
  ['frozen', () => database.signal('SIGSTOP'), () => database.signal('SIGCONT')],
  ['killed', () => database.members[0].kill(), () => database.members[0].start()],
])('with the database %s', (_, takeAway, bringBack) => {
  it('refuses with 503, then recovers by itself and has the repeated reply once', async () => {
    const post = await createPost(member);
    const path = `/api/posts/${post.id}/comments`;
    const send = () => member.post(path, { content: '<p>Kept</p>' }, { 'idempotency-key': path });

    // The database stays away until all of these have been answered, so none waits for it.
    await takeAway();
    const [write, read, handshake] = await Promise.all([
      send(),
      member.get(`/api/posts/${post.id}`),
      tryHandshake(),
    ]);
    expect(write).toMatchObject({
      status: 503,
      body: { message: expect.stringMatching(/database/i) },
    });
    expect(read.status).toBe(503);
    expect(handshake).not.toBe('connect');
    expect(await health()).toBe(503);

    await bringBack();
    await expect.poll(health, { timeout: 50_000 }).toBe(200);
    await ok(send());
    expect(await ok(member.get(path))).toHaveLength(1);

    const watcher = await watch(member, [`post:${post.id}`]);
    const reply = await createReply(member, post);
    await watcher.next('comment:created', ({ id }) => id === reply.id);
  });
});
