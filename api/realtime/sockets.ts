import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import { requireAccess } from '@api/access/require';
import { isDatabaseReachable, whileReachable } from '@api/db/connection';
import type { Change } from '@api/db/models/event';
import { isCrossSite } from '@api/http/same-site';
import { stream, streamPosition } from '@api/stream/stream';
import { HttpError } from '@api/system/http-errors';
import { openSockets } from '@api/system/instruments';
import { AccessChecks } from './access-checks';
import { limitBacklog } from './backlog';
import { deliverer, type FiguresOf } from './delivery';
import { PRESENCE_REFRESH_MS, presencePublisher } from './presence';
import { SocketSights } from './sights';
import { handleSubscriptions } from './subscriptions';
import { Throttle } from './throttle';
import type { ForumServer, ForumSocket, Identify } from './types';

const UNAVAILABLE = 'Live updates are not available at the moment';

async function admit(socket: ForumSocket, identify: Identify, checks: AccessChecks): Promise<void> {
  const identifiedAt = performance.now();
  const viewer = await whileReachable(() => identify(socket.request));
  requireAccess('reader', viewer);
  await checks.prepare();
  if (streamPosition() === null) throw new Error(UNAVAILABLE);
  // `follow` works out its sight as it connects, before anything can be sent to it.
  socket.data = { ...socket.data, viewer, identifiedAt };
}

/** Serves Socket.IO beside the API, and returns the function that stops it. */
export function serveSockets(
  server: HttpServer,
  identify: Identify,
  figuresOf: FiguresOf,
): () => Promise<void> {
  let isStopping = false;
  const io: ForumServer = new Server(server, {
    serveClient: false,
    // Clients send nothing but room names.
    maxHttpBufferSize: 64 * 1024,
    allowRequest: ({ headers }, answer) => {
      if (isCrossSite(headers)) answer('Requests from another site are refused', false);
      // Refused here and not in the middleware, because clients retry these refusals by themselves.
      else if (isStopping || streamPosition() === null || !isDatabaseReachable())
        answer(UNAVAILABLE, false);
      else answer(null, true);
    },
  });
  const throttle = new Throttle();
  const sights = new SocketSights(io, (userId) => deliver({ topic: `unread:${userId}` }));
  const accessChecks = new AccessChecks(io, identify, sights);
  const deliver = deliverer(io, throttle, sights, figuresOf);
  const publishPresence = presencePublisher(io);
  const refreshPresence = (): void => throttle.run('presence', publishPresence);

  io.engine.on('connection', limitBacklog);
  io.use((socket, next) => {
    admit(socket, identify, accessChecks).then(
      () => next(),
      (error: unknown) => (error instanceof HttpError ? next(error) : socket.conn.close()),
    );
  });
  io.on('connection', (socket) => {
    openSockets.inc();
    socket.once('disconnect', () => openSockets.dec());
    accessChecks.follow(socket);
    handleSubscriptions(socket);
    if (!socket.data.viewer) return;
    void socket.join(`member:${socket.data.viewer.id}`);

    refreshPresence();
    socket.once('disconnect', refreshPresence);
  });

  const onChange = (change: Change): void => accessChecks.pass(change, deliver);
  const dropAll = (): void => accessChecks.dropAll();
  stream.on('change', onChange).on('broken', dropAll);
  const heartbeat = setInterval(refreshPresence, PRESENCE_REFRESH_MS);

  return async () => {
    isStopping = true;
    clearInterval(heartbeat);
    throttle.stop();
    stream.off('change', onChange).off('broken', dropAll);
    dropAll();
    io.engine.close();
    // If this fails, the record expires by itself.
    await whileReachable(publishPresence).catch(() => undefined);
  };
}
