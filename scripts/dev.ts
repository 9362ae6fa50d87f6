// The web client with hot reloading, in front of a server that restarts when its source changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'vite';
import { withConfig } from '@api/cli/with-database';
import { loadSettings } from '@api/config/settings';
import { freePort } from '@api/system/free-port';
import { whenAskedToStop } from '@api/system/stop-signal';
import { buildIfStale } from './lib/build.js';
import { binOf } from './lib/run.js';

const settings = loadSettings();
const askedToStop = whenAskedToStop();
await buildIfStale(['web']);

// Holding the database here keeps it up while the server restarts.
await withConfig(settings, async ({ host, port, publicUrl }) => {
  // The server takes this port from the environment, and so does Vite's proxy.
  process.env.PORT = String(await freePort());
  const vite = await createServer({
    configFile: 'web/vite.config.ts',
    server: { host, port, strictPort: true },
  });
  await vite.listen();

  const watch = [binOf('tsx'), 'watch', '--clear-screen=false', 'api/cli/main.ts', 'start'];
  const server = spawn(process.execPath, [...watch, ...process.argv.slice(2)], {
    stdio: 'inherit',
    env: { ...process.env, HOST: '127.0.0.1', PUBLIC_URL: publicUrl },
  });
  const serverExit = once(server, 'exit');

  await Promise.race([askedToStop, serverExit]);
  server.kill();
  await Promise.all([serverExit, vite.close()]);
});
