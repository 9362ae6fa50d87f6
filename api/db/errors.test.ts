import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, it } from 'vitest';
import { isDatabaseUnavailable } from './errors';

it.each([
  ['EPIPE', true],
  ['ECONNRESET', true],
  ['ENOSPC', false],
])('takes a write that fails with %s for a lost connection: %s', (code, isUnavailable) => {
  const error = Object.assign(new Error(`write ${code}`), { code, syscall: 'write' });
  expect(isDatabaseUnavailable(error)).toBe(isUnavailable);
});

it('takes a write to a socket that the other end has closed for a lost connection', async () => {
  const server = createServer((peer) => peer.end()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const socket = connect(server.address().port, '127.0.0.1').resume();
  socket.on('error', () => undefined);
  await once(socket, 'close');
  server.close();

  const error = await new Promise((resolve) => socket.write('ping', resolve));
  expect(isDatabaseUnavailable(error)).toBe(true);
});
