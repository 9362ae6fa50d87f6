import type { ClientToServerEvents, LiveEvent, ServerToClientEvents } from '@common/live/events';
import { io, type Socket } from 'socket.io-client';
import { create } from 'zustand';
import { dispatch } from './events';
import { jittered } from './random';

type ConnectionState = 'connecting' | 'websocket' | 'long-polling' | 'disconnected';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

const useConnectionStore = create<{ state: ConnectionState }>(() => ({ state: 'connecting' }));

// Socket.IO's own reconnection gives up when the server ends or refuses a connection, so it is off.
export const socket: Socket<ServerToClientEvents, ClientToServerEvents> = io({
  autoConnect: false,
  reconnection: false,
  transports: ['websocket', 'polling'],
  tryAllTransports: true,
  timeout: 6000,
});

let failures = 0;
let retryTimer: ReturnType<typeof setTimeout> | undefined;

export function connect(): void {
  clearTimeout(retryTimer);
  if (socket.connected) return;
  // Some proxies drop WebSockets without an error, so the transport tried first changes after each
  // failure.
  socket.io.opts.transports = failures % 2 ? ['polling', 'websocket'] : ['websocket', 'polling'];
  socket.connect();
}

/**
 * A socket keeps the session that it connected with, so signing in or out needs a new connection.
 */
export function reconnect(): void {
  socket.disconnect();
  useConnectionStore.setState({ state: 'connecting' });
  connect();
}

function retryLater(state: ConnectionState): void {
  useConnectionStore.setState({ state });
  clearTimeout(retryTimer);
  const delay = Math.min(FIRST_RETRY_MS * 1.6 ** failures, LONGEST_RETRY_MS);
  retryTimer = setTimeout(connect, jittered(delay));
}

function showTransport(): void {
  const isWebSocket = socket.io.engine.transport.name === 'websocket';
  useConnectionStore.setState({ state: isWebSocket ? 'websocket' : 'long-polling' });
}

socket.on('connect', () => {
  failures = 0;
  showTransport();
  socket.io.engine.once('upgrade', showTransport);
});
socket.on('disconnect', (reason) => {
  if (reason !== 'io client disconnect') retryLater('connecting');
});
socket.on('connect_error', () => {
  failures += 1;
  socket.disconnect();
  retryLater('disconnected');
});
socket.onAny((name: string, payload: unknown) => dispatch({ name, payload } as LiveEvent));

export function connectionState(): ConnectionState {
  return useConnectionStore.getState().state;
}

export function useConnectionState(): ConnectionState {
  return useConnectionStore((store) => store.state);
}
