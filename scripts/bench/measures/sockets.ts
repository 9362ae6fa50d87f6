import { setTimeout as sleep } from 'node:timers/promises';
import { postRoom } from '@common/live/events';
import { Client, ok, type Member } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { signedInMembers } from '@api/testing/members';
import { Crowd } from '../crowd';
import { withFloor } from '../floor';
import { residentMegabytes } from '../memory';
import { costRow, factRow, figure, type Row } from '../report';
import type { Stage } from '../stage';
import { inRotation, percentile, timed } from '../timing';

const WARM_UP_REPLIES = 10;
const REPLIES = 40;
const PAUSE_MS = 100;

interface Outcome {
  p99: number;
  megabytes: number;
}

async function broadcast(
  crowd: Crowd,
  pid: number | undefined,
  send: () => Promise<unknown>,
): Promise<Outcome> {
  const delays: number[][] = [];
  while (delays.length < WARM_UP_REPLIES + REPLIES) {
    delays.push(await crowd.delaysOf(send));
    await sleep(PAUSE_MS);
  }
  return {
    p99: percentile(delays.slice(WARM_UP_REPLIES).flat(), 0.99),
    megabytes: residentMegabytes(pid),
  };
}

async function withCrowd<T>(
  crowd: Crowd,
  cookies: string[],
  work: (crowd: Crowd) => Promise<T>,
): Promise<T> {
  try {
    await crowd.connect(cookies);
    return await work(crowd);
  } finally {
    crowd.close();
  }
}

async function onFloor(author: Member, sockets: number): Promise<Outcome> {
  const reply = await createReply(author, await createPost(author));
  return withFloor((floor) =>
    withCrowd(new Crowd(floor.url, 'all'), Array<string>(sockets).fill(''), (crowd) =>
      broadcast(crowd, floor.pid, () => new Client(floor).post('/', reply)),
    ),
  );
}

async function onForum({ server }: Stage, author: Member, cookies: string[]): Promise<Outcome> {
  const post = await createPost(author);
  return withCrowd(new Crowd(server.url, postRoom(post.id)), cookies, (crowd) =>
    broadcast(crowd, server.pid, () => createReply(author, post)),
  );
}

async function cast(
  { server }: Stage,
  count: number,
): Promise<{ author: Member; cookies: string[] }> {
  const members = await signedInMembers(server, count);
  return { author: inRotation(members, 0), cookies: members.map(({ cookie }) => cookie) };
}

export async function* measureFanOut(stage: Stage): AsyncGenerator<Row> {
  const { author, cookies } = await cast(stage, 1_000);
  const floor = await onFloor(author, cookies.length);
  for (const [who, watchers] of Object.entries({
    guests: cookies.map(() => ''),
    members: cookies,
  })) {
    const { p99 } = await onForum(stage, author, watchers);
    yield costRow(`A reply to 1,000 watching ${who}, p99`, [p99, floor.p99], 'ms', 3);
  }
}

export async function* measureCrowd(stage: Stage): AsyncGenerator<Row> {
  const { author, cookies } = await cast(stage, 5_000);
  const floor = await onFloor(author, cookies.length);
  // Restarted, so that it compares fairly with the floor's new process.
  await stage.server.stop();
  await stage.server.start();
  const { megabytes } = await onForum(stage, author, cookies);
  const events = figure(cookies.length * (WARM_UP_REPLIES + REPLIES), 'events');
  // `broadcast` fails when a socket misses one.
  yield factRow('5,000 members’ sockets', `all ${events} arrived`, 'none missed', true);
  yield costRow('Server memory with 5,000 sockets', [megabytes, floor.megabytes], 'MB', 2);
}

export async function* measureRestart(stage: Stage): AsyncGenerator<Row> {
  const { server } = stage;
  const { author, cookies } = await cast(stage, 5_000);
  const post = await createPost(author);
  const readAgain = (cookie: string): Promise<unknown> =>
    ok(new Client(server).get(`/api/posts/${post.id}/comments?limit=30`, { cookie }));

  yield await withCrowd(
    new Crowd(server.url, postRoom(post.id), readAgain),
    cookies,
    async (crowd) => {
      await server.stop();
      await server.start();
      const seconds = (await timed(() => crowd.allJoined())) / 1000;
      await crowd.delaysOf(() => createReply(author, post));
      const isHealthy = (await author.get('/api/health')).status === 200;
      return factRow(
        '5,000 members rejoin and read again after a restart',
        figure(seconds, 's'),
        'server stays up',
        isHealthy,
      );
    },
  );
}
