import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { mongodPid } from '@api/db/embedded/mongod';
import { isAlive } from '@api/system/processes';
import { ok } from '@api/testing/client';
import { createPost } from '@api/testing/content';
import { makeTempDir, removeDir } from '@api/testing/services/child';
import { register, Server } from '../harness/server';
import { runSetpoint } from '../harness/setpoint';

let cwd, server, member, post;
const databasePid = () => mongodPid(join(cwd, 'data', 'database'));

beforeAll(async () => {
  cwd = await makeTempDir();
  server = await Server.start({ cwd });
  member = await register(server, 'engineer');
  post = await createPost(member);
});

afterAll(async () => {
  await server.stop();
  await removeDir(cwd);
});

describe('setpoint start', () => {
  it('prints its address, and a link that makes the first admin', () => {
    expect(server.output()).toContain(`Setpoint is running at ${server.url}\n`);
    expect(server.output()).toContain(`one-time link: ${server.url}/setup`);
  });

  it('says what to do when its port is taken, and leaves the running forum alone', async () => {
    const second = await runSetpoint(['start'], { cwd, env: { PORT: new URL(server.url).port } });
    expect(second).toEqual({ exitCode: 1, output: expect.stringContaining('set PORT to a free') });
    expect((await member.get('/api/health')).status).toBe(200);
  });

  it('names a bad setting and does not start', async () => {
    const run = await runSetpoint(['start'], { cwd, env: { TRUST_PROXY: 'perhaps' } });
    expect(run).toEqual({
      exitCode: 1,
      output: expect.stringMatching(/^TRUST_PROXY .* on or off/),
    });
  });

  it('keeps posts and sessions through kill -9', async () => {
    await server.stop('SIGKILL');
    await server.start();
    expect(await ok(member.get('/api/auth/user'))).toMatchObject({ username: 'engineer' });
    expect(await ok(member.get(`/api/posts/${post.id}`))).toMatchObject({ title: post.title });
  });

  it('stops on SIGTERM, and takes the database with it', async () => {
    const pid = await databasePid();
    expect(await server.stop('SIGTERM')).toBe(0);
    await expect.poll(() => isAlive(pid)).toBe(false);
  });

  it('leaves a folder that commands can use without a running forum', async () => {
    expect((await runSetpoint(['user', 'grant-admin', 'engineer'], { cwd })).exitCode).toBe(0);
    expect(await databasePid()).toBe(0);
    await server.start();
    expect(await ok(member.get('/api/auth/user'))).toMatchObject({ isAdmin: true });
    expect(server.output()).not.toContain('one-time link');
  });
});
