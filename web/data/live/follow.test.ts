// @vitest-environment node
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { ApiError } from '../api-error';
import { mergeAnswer, useForum } from '../forum-store';
import { follow } from './follow';
import { connect, connectionState, socket } from '../socket';

vi.mock('../random', () => ({ jittered: () => 5 }));
// The socket finds its server by the page's address; each test then points it at its own.
vi.hoisted(() => vi.stubGlobal('location', new URL('http://127.0.0.1')));

let io, log, refusals, acknowledge, followers;

beforeEach(async () => {
  [log, refusals, followers] = [[], 0, []];
  acknowledge = (answer) => answer({ ok: true });
  const server = createServer();
  io = new Server(server);
  io.use((_client, next) => next(refusals-- > 0 ? new Error('Database away') : undefined));
  io.on('connection', (client) => {
    client.on('subscribe', (room, answer) => {
      log.push(`subscribe ${room}`);
      acknowledge(answer);
    });
    client.on('unsubscribe', (room) => log.push(`unsubscribe ${room}`));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  socket.io.uri = `http://127.0.0.1:${server.address().port}`;
  connect();
  await vi.waitUntil(() => socket.connected, 20_000);
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
});

afterEach(async () => {
  for (const follower of followers) follower.stop();
  vi.useRealTimers();
  socket.disconnect();
  await io.close();
});

function followFeed(options = {}) {
  const follower = follow(async () => void log.push('read'), { room: 'feed', ...options });
  followers.push(follower);
  return follower;
}

const expectLog = (...entries) => expect.poll(() => log, { timeout: 20_000 }).toEqual(entries);

it('reads once the subscription is acknowledged, and again on resync or a named event', async () => {
  followFeed({ rereadOn: ['ads:changed'] });
  await expectLog('subscribe feed', 'read');
  io.emit('resync', {});
  await expectLog('subscribe feed', 'read', 'read');
  io.emit('ads:changed', {});
  await expectLog('subscribe feed', 'read', 'read', 'read');
});

it('rejoins when the socket drops before its subscription is acknowledged', async () => {
  acknowledge = () => {
    acknowledge = (answer) => answer({ ok: true });
    for (const client of io.sockets.sockets.values()) client.conn.close();
  };
  followFeed();
  await expect.poll(() => log.slice(-2), { timeout: 20_000 }).toEqual(['subscribe feed', 'read']);
  await expect
    .poll(() => log.filter((entry) => entry === 'subscribe feed'), { timeout: 20_000 })
    .toHaveLength(2);
});

it('comes back after the server has ended the socket and refused two handshakes', async () => {
  followFeed();
  await expectLog('subscribe feed', 'read');
  refusals = 2;
  io.disconnectSockets();
  await expectLog('subscribe feed', 'read', 'subscribe feed', 'read');
  expect(refusals).toBe(-1);
  expect(connectionState()).not.toBe('disconnected');
});

it('polls while a subscription is refused, and stops once it is granted', async () => {
  acknowledge = (answer) => answer({ ok: false, message: 'Too many subscriptions' });
  followFeed();
  await expectLog('subscribe feed', 'read');
  acknowledge = (answer) => answer({ ok: true });
  vi.advanceTimersByTime(30_000);
  await expectLog('subscribe feed', 'read', 'subscribe feed', 'read');

  vi.advanceTimersByTime(30_000);
  followers.pop().stop();
  await expectLog('subscribe feed', 'read', 'subscribe feed', 'read', 'unsubscribe feed');
});

it('tries a read again that failed while the socket stayed up', async () => {
  const read = async () => {
    if (log.push('read') === 1) throw new ApiError(503, '');
  };
  followers.push(follow(read, {}));
  await expectLog('read', 'read');
});

it('shares a room, and leaves it with its last follower', async () => {
  followFeed();
  followFeed();
  await expectLog('subscribe feed', 'read', 'read');
  followers.pop().stop();
  io.emit('resync', {});
  await expectLog('subscribe feed', 'read', 'read', 'read');
  followers.pop().stop();
  await expectLog('subscribe feed', 'read', 'read', 'read', 'unsubscribe feed');
});

it('lets no slow answer set back a count that was pushed meanwhile', async () => {
  await mergeAnswer(
    async () => {
      io.emit('notification:count', { count: 2 });
      await vi.waitUntil(() => useForum.getState().unreadCount === 2, 20_000);
      return { count: 1 };
    },
    (payload) => [{ name: 'notification:count', payload }],
  );
  expect(useForum.getState().unreadCount).toBe(2);
});
