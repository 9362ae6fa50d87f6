import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '@common/limits';
import { createPost } from '@api/testing/content';
import { inRotation } from '../../timing';
import { searchPath } from '../../uncached';
import { reading, type Case, type Cases } from '../case';
import { times, type Logs, type Thread } from '../scene';
import { LOG_WORD, words } from '../texts';

const LONG_REPLIES = { size: 120, unit: 'long replies' };
const STALL_MS = 5_000;

function ofLongThread(what: string, pathOf: (thread: Thread) => string, asAuthor = false): Case {
  return {
    what,
    ...LONG_REPLIES,
    async prepare(scene, replies) {
      const thread = await scene.thread('prose', replies);
      return reading(scene, pathOf(thread), asAuthor ? thread.author.cookie : '');
    },
  };
}

function ofLogs(what: string, pathOf: (logs: Logs) => string): Case {
  return {
    what,
    size: 20,
    unit: 'long logs',
    prepare: async (scene, count) => reading(scene, pathOf(await scene.logs(count))),
  };
}

function ofLongText(what: string, path: string, size: number): Case {
  return {
    what,
    size,
    unit: 'characters',
    async prepare(scene, length) {
      await scene.logs(2);
      return reading(scene, path + encodeURIComponent(words(length)));
    },
  };
}

async function askAndNeverRead(url: string, path: string): Promise<void> {
  const { host, hostname, port } = new URL(url);
  const socket = connect(Number(port), hostname);
  await once(socket, 'connect');
  // The server may close the connection, which is not a failure.
  socket.on('error', () => undefined).write(`GET ${path} HTTP/1.1\r\nHost: ${host}\r\n\r\n`);
  await sleep(STALL_MS);
  socket.destroy();
}

export const READING: Cases = {
  search: ofLogs('A search for a word of the logs', () => searchPath(LOG_WORD)),
  phrase: ofLogs('A search for a phrase that none has', () =>
    searchPath(`"${LOG_WORD} ${LOG_WORD}"`),
  ),
  related: ofLogs(
    'Related threads of a log',
    ({ posts }) => `/api/posts/${inRotation(posts, 0).id}/related`,
  ),
  list: ofLogs('A list of logs', ({ sectionId }) => `/api/posts?sectionId=${sectionId}&limit=100`),
  atom: ofLogs('The Atom feed of logs', ({ sectionId }) => `/feed.xml?sectionId=${sectionId}`),
  neighbour: {
    what: 'Related threads of a short post near the logs',
    size: 20,
    unit: 'long logs',
    async prepare(scene, count) {
      await scene.logs(count);
      const { id } = await createPost(await scene.member(), { title: `Which ${LOG_WORD} log?` });
      return reading(scene, `/api/posts/${id}/related`);
    },
  },
  'long-search': ofLongText('A search of many words', '/api/posts?search=', LIMITS.searchLength),
  similar: ofLongText('Threads like a long title', '/api/posts/similar?title=', LIMITS.titleLength),
  thread: ofLongThread('A thread read with no limit', ({ id }) => `/api/posts/${id}/comments`),
  page: ofLongThread('A thread’s HTML page', ({ id }) => `/posts/${id}`),
  export: ofLongThread('An account’s export', () => '/api/users/me/export', true),
  'never-read': {
    what: '16 clients ask for a thread and never read',
    ...LONG_REPLIES,
    async prepare(scene, replies) {
      const path = `/api/posts/${(await scene.thread('prose', replies)).id}/comments`;
      // Each asks for other replies, so that they cannot share one cached answer.
      return () => times(16, (turn) => askAndNeverRead(scene.site.url, `${path}?after=${turn}`));
    },
  },
  'control-characters': {
    what: 'A thread of control characters read with no limit',
    ...LONG_REPLIES,
    size: 450,
    async prepare(scene, replies) {
      const { id } = await scene.thread('controlCharacters', replies);
      return reading(scene, `/api/posts/${id}/comments`);
    },
  },
  'full-thread': {
    what: 'A full thread read with no limit',
    size: LIMITS.repliesPerPost,
    unit: 'short replies',
    async prepare(scene, replies) {
      const { id } = await scene.thread('prose', replies, 200);
      return reading(scene, `/api/posts/${id}/comments`);
    },
  },
};
