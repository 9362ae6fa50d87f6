import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createApp } from './app';
import { runJobs } from './background/run-jobs';
import { setConfig, type Config } from './config/config';
import { connect, disconnect } from './db/connection';
import { forgetReservedIds } from './db/ids';
import { migrate } from './db/migrate';
import { identify } from './features/auth/authentication';
import { noteAnalyser } from './features/search-index/renewal/progress';
import { JOBS } from './jobs';
import { figuresOf } from './live-figures';
import { serveSockets } from './realtime/sockets';
import { followEvents } from './stream/stream';

export interface Forum {
  /** Where it listens. With port 0, this tells which port it got. */
  url: string;
  stop: () => Promise<void>;
}

const FINISH_REQUESTS_MS = 4_000;
/** Longer than proxies keep idle connections, so none is closed just as a request goes into it. */
const KEEP_ALIVE_MS = 100_000;
/** Room for a pasted log in a search, whose refusal can then name the limit. */
const HEADER_BYTES = 64 * 1024;

/** Connects and migrates: all that a command needs before it can use the features. */
export async function openDatabase(config: Config): Promise<void> {
  setConfig(config);
  forgetReservedIds();
  await connect(config.mongodbUri);
  try {
    await migrate();
    await noteAnalyser();
  } catch (error) {
    await disconnect();
    throw error;
  }
}

export function closeDatabase(): Promise<void> {
  return disconnect();
}

async function finishRequests(server: Server): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const cutOff = setTimeout(() => server.closeAllConnections(), FINISH_REQUESTS_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(cutOff);
}

export async function startForum(config: Config, jobs = JOBS): Promise<Forum> {
  await openDatabase(config);
  const stopFollowing = await followEvents();
  const handle = createApp().callback();
  const server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS, maxHeaderSize: HEADER_BYTES },
    (request, response) => {
      void handle(request, response);
    },
  );
  const stopSockets = serveSockets(server, identify, figuresOf);
  const stopJobs = runJobs(jobs);

  async function stop(): Promise<void> {
    await Promise.all([finishRequests(server), stopSockets()]);
    await stopJobs();
    await stopFollowing();
    await closeDatabase();
  }

  try {
    // The long backlog takes the thousands of sockets that return at once after a restart.
    await once(server.listen({ port: config.port, host: config.host, backlog: 4096 }), 'listening');
  } catch (error) {
    await stop();
    throw error;
  }
  const { address, family, port } = server.address() as AddressInfo;
  return { url: `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`, stop };
}
