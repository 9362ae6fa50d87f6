import type { IncomingMessage } from 'node:http';
import type { Server, Socket } from 'socket.io';
import type { ServerToClientEvents } from '@common/live/events';
import type { Sight } from '@api/access/sight';
import type { SignedIn } from '@api/access/viewer';

/** Anything may arrive from a client, whatever the shared types promise. */
type ClientEvents = Record<'subscribe' | 'unsubscribe', (...values: unknown[]) => void>;

interface SocketData {
  viewer: SignedIn | null;
  /** Kept up to date by `SocketSights`. */
  sight: Sight;
  /** When the check of their credentials began, by `performance.now()`. */
  identifiedAt: number;
}

export type ForumServer = Server<ClientEvents, ServerToClientEvents, never, SocketData>;
export type ForumSocket = Socket<ClientEvents, ServerToClientEvents, never, SocketData>;

/** Finds the member behind a handshake's cookie or token. */
export type Identify = (request: IncomingMessage) => Promise<SignedIn | null>;
