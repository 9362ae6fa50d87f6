import { setTimeout as sleep } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import { LIMITS } from '@common/limits';
import { postRoom } from '@common/live/events';
import { MOST_WAITING } from '@api/realtime/subscriptions';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { figure } from '../../report';
import type { Action, Cases } from '../case';
import { times } from '../scene';
import { prose } from '../texts';

const LONGEST = { size: LIMITS.bodyLength, unit: 'characters' };
const WATCHERS = 100;
const PATIENCE_MS = 30_000;
/** Counts may be merged, and then come half a second late. */
const LATE_MS = 1_000;

function open(url: string): Socket {
  return io(url, { transports: ['websocket'], forceNew: true, reconnection: false });
}

function subscribe(socket: Socket, room: string): Promise<unknown> {
  return socket.timeout(PATIENCE_MS).emitWithAck('subscribe', room);
}

/** Notes how much each watcher of the post was sent because of `action`. */
function watched(url: string, postId: number, action: Action): Action {
  return async () => {
    const sockets: Socket[] = [];
    let characters = 0;
    try {
      // They connect one after another, so that connecting does not itself delay other requests.
      while (sockets.length < WATCHERS) {
        const socket = open(url);
        sockets.push(socket);
        await subscribe(socket, postRoom(postId));
        socket.io.engine.on('data', (data) => (characters += String(data).length));
      }
      await action();
      await sleep(LATE_MS);
      return `${figure(characters / WATCHERS / 1000, 'kB')} to each`;
    } finally {
      for (const socket of sockets) socket.close();
    }
  };
}

export const SOCKETS: Cases = {
  likes: {
    what: `Ten like toggles on a reply, with ${WATCHERS} watchers`,
    ...LONGEST,
    async prepare(scene, length) {
      const [author, fan] = [await scene.member(), await scene.member()];
      const post = await createPost(author);
      const { id } = await createReply(author, post, { content: prose(length) });
      return watched(scene.site.url, post.id, async () => {
        for (let turn = 0; turn < 10; turn++) await ok(fan.post(`/api/comments/${id}/like`));
      });
    },
  },
  broadcast: {
    what: `A reply to ${WATCHERS} watchers`,
    ...LONGEST,
    async prepare(scene, length) {
      const [author, content] = [await scene.member(), prose(length)];
      const post = await createPost(author);
      return watched(scene.site.url, post.id, () => createReply(author, post, { content }));
    },
  },
  subscriptions: {
    what: 'One socket asks for many rooms at once',
    size: MOST_WAITING,
    unit: 'rooms',
    prepare: (scene, rooms) => () => {
      const socket = open(scene.site.url);
      return times(rooms, (id) => subscribe(socket, postRoom(id + 1))).finally(() =>
        socket.close(),
      );
    },
  },
};
