import { PostModel } from '@api/db/models/post';
import { Client, type Member } from '@api/testing/client';
import { createReply } from '@api/testing/content';
import { signedInMembers } from '@api/testing/members';
import { CONNECTIONS, floorRate, requestRate } from '../load';
import { rateRow, type Row } from '../report';
import type { Stage } from '../stage';
import { inRotation } from '../timing';

const WRITE_EVERY_MS = 100;
const REPLIES_A_PAGE = 30;

/** Replies ten times a second to the thread that is being read, which also reorders the feed. */
async function whileReplying<T>(writer: Member, id: number, work: () => Promise<T>): Promise<T> {
  const writes: Promise<unknown>[] = [];
  const timer = setInterval(() => writes.push(createReply(writer, { id })), WRITE_EVERY_MS);
  const result = await work().finally(() => clearInterval(timer));
  await Promise.all(writes);
  return result;
}

export async function* measureReads({ server }: Stage, seconds: number): AsyncGenerator<Row> {
  const members = await signedInMembers(server, CONNECTIONS);
  const { _id: id } = await PostModel.findOne({
    isDeleted: false,
    repliesCount: { $gte: REPLIES_A_PAGE },
  })
    .sort({ repliesCount: 1 })
    .orFail()
    .lean();
  const pages = {
    Feed: ['/api/posts'],
    Thread: [`/api/posts/${id}`, `/api/posts/${id}/comments?limit=${REPLIES_A_PAGE}`],
  };
  const readers = [
    { who: 'guest', cookies: [''], divisor: 4 },
    { who: 'signed in', cookies: members.map(({ cookie }) => cookie), divisor: 25 },
  ];

  for (const [page, paths] of Object.entries(pages)) {
    const floor = await floorRate(new Client(server), paths, seconds);
    for (const { who, cookies, divisor } of readers) {
      const requests = cookies.flatMap((cookie) =>
        paths.map((path) => ({ path, headers: { cookie } })),
      );
      const rate = (): Promise<number> => requestRate(server.url, requests, seconds);
      yield rateRow(`${page}, ${who}`, await rate(), floor, divisor);
      const busyRate = await whileReplying(inRotation(members, 0), id, rate);
      yield rateRow(`${page}, ${who}, with 10 writes a second`, busyRate, floor, 2 * divisor);
    }
  }
}
