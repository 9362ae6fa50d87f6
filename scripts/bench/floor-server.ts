// The baseline, called the floor: Koa and Socket.IO with nothing of the forum in them.
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import Koa from 'koa';
import { Server } from 'socket.io';

const bodies = new Map<string, Buffer>();

const handle = new Koa()
  .use(async (ctx) => {
    if (ctx.method === 'PUT') bodies.set(ctx.url, await buffer(ctx.req));
    if (ctx.method === 'POST')
      io.to('all').emit('comment:created', JSON.parse(String(await buffer(ctx.req))));
    ctx.type = 'json';
    ctx.body = bodies.get(ctx.url) ?? '{}';
  })
  .callback();
const server = createServer((request, response) => void handle(request, response));

const io = new Server(server).on('connection', (socket) => {
  socket.on('subscribe', (_room: string, acknowledge: (answer: object) => void) => {
    void socket.join('all');
    acknowledge({ ok: true });
  });
});

server.listen({ port: Number(process.argv[2]), host: '127.0.0.1', backlog: 4096 });
