import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { messageOf } from '@api/system/errors';
import type { Child } from '@api/testing/services/child';
import { startSetpoint, type Env } from '../harness/setpoint';

export interface ForumControl {
  /** POST `{settings}` here to run the forum with those settings changed, or `{}` to stop it. */
  url: string;
  output: () => string;
  stop: () => Promise<void>;
}

/** Runs a forum that specs can stop and restart from outside, as its operator would. */
export async function controlForum(cwd: string, env: Env): Promise<ForumControl> {
  let forum: Child | undefined;
  let current: Env | undefined;

  async function run(settings: Env | undefined): Promise<string> {
    if (JSON.stringify(settings) !== JSON.stringify(current)) {
      current = undefined;
      await forum?.stop();
      if (settings) forum = await startSetpoint({ cwd, env: { ...env, ...settings } });
      current = settings;
    }
    return forum?.output() ?? '';
  }

  await run({});
  const server = createServer((request, response) => {
    json(request)
      .then((body) => run((body as { settings?: Env }).settings))
      .then(
        (output) => response.end(output),
        (error: unknown) => response.writeHead(500).end(messageOf(error)),
      );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    output: () => forum?.output() ?? '',
    async stop() {
      server.close();
      await run(undefined);
    },
  };
}
