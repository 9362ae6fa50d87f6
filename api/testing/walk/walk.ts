import { OutboxModel } from '@api/db/models/outbox';
import { flushViews } from '@api/features/threads/actions/views';
import { queueDigests, queueUnreadMail } from '../mail-server';
import { watch } from '../watcher';
import { callsOf, roomsOf, type Call } from './calls';
import { samplesFor } from './samples';
import { WALKERS, type Scene, type Walker, type WalkerName } from './scene';
import type { Secret } from './secrets';

/** What was asked and what came back, in a form that two forums can be compared by. */
export interface Observation {
  route: string;
  request: string;
  answer: unknown;
}

const READS_AT_ONCE = 10;

/** These follow from the body or the clock. All other headers are compared. */
const UNTELLING_HEADERS = ['date', 'etag', 'content-length'];

/** What differs between any two forums. Ids do not, since both count from the same numbers. */
const ACCIDENTS: [RegExp, string][] = [
  [/127\.0\.0\.1:\d+/g, 'host'],
  [/\d{4}-\d\d-\d\d(?:T[\d:.]+Z)?/g, 'time'],
  [/\b[0-9a-f]{32}\b/g, 'key'],
  [/(cursor=|token=|"token":"|\.sig=)[\w.%-]+/g, '$1secret'],
];

function normalise(value: unknown): unknown {
  const text = JSON.stringify(value);
  return JSON.parse(ACCIDENTS.reduce((rest, accident) => rest.replace(...accident), text));
}

async function ask(
  { client }: Walker,
  { route, method, address, body }: Call,
): Promise<Observation> {
  const { headers, ...answer } = await client.request(method, address, body);
  const told = [...headers].filter(([name]) => !UNTELLING_HEADERS.includes(name));
  return normalise({
    route,
    request: `${method} ${address} ${JSON.stringify(body ?? null)}`,
    answer: { ...answer, headers: Object.fromEntries(told) },
  }) as Observation;
}

async function joinRooms({ client }: Walker, rooms: string[]): Promise<Observation[]> {
  const watcher = await watch(client);
  const answers = await Promise.all(rooms.map((room) => watcher.subscribe(room)));
  watcher.socket.close();
  return rooms.map((request, at) => ({ route: 'subscribe', request, answer: answers[at] }));
}

async function readMail(name: WalkerName, route: 'mail' | 'digest'): Promise<Observation> {
  const filter = { to: `${name}@example.com`, digest: { $exists: route === 'digest' } };
  const mails = await OutboxModel.find(filter, '-_id subject text').lean();
  return { route, request: name, answer: normalise(mails) };
}

/** A view is counted once, and by a job, which would do so at a different point of each walk. */
async function countViews(walker: Walker, reads: Call[]): Promise<void> {
  const views = reads.filter(({ route }) => route === 'GET /api/posts/:id');
  await Promise.all(views.map((call) => ask(walker, call)));
  await flushViews(new AbortController().signal);
}

/**
 * What the `named` walkers see. Everyone reads before anyone writes, and the others do only what
 * changes the forum for those. In a forum without the secrets, their ids name nothing.
 */
export async function walk(
  scene: Scene,
  secrets: Secret[],
  named: readonly WalkerName[],
): Promise<Map<WalkerName, Observation[]>> {
  await queueUnreadMail();
  await queueDigests();
  const walks = [];
  for (const name of WALKERS) {
    const walker = scene.walkers[name];
    const samples = samplesFor(scene, walker, secrets);
    const { reads, writes } = callsOf(walker, samples);
    await countViews(walker, reads);
    const seen: Observation[] = [];
    walks.push({ name, walker, writes, seen });
    if (!named.includes(name)) continue;
    seen.push(await readMail(name, 'mail'), await readMail(name, 'digest'));
    seen.push(...(await joinRooms(walker, roomsOf(samples))));
    for (let at = 0; at < reads.length; at += READS_AT_ONCE) {
      const some = reads.slice(at, at + READS_AT_ONCE);
      seen.push(...(await Promise.all(some.map((call) => ask(walker, call)))));
    }
  }
  const results = new Map<WalkerName, Observation[]>();
  for (const { name, walker, writes, seen } of walks) {
    if (results.size === named.length) break;
    for (const call of writes) seen.push(await ask(walker, call));
    if (named.includes(name)) results.set(name, seen);
  }
  return results;
}
