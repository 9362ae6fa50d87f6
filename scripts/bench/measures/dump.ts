import { resolve } from 'node:path';
import { PostModel } from '@api/db/models/post';
import { Client } from '@api/testing/client';
import type { Server } from '../../harness/server';
import { runSetpoint, type Place } from '../../harness/setpoint';
import { Random } from '../generator/random';
import { factRow, figure, formatRow, TABLE_HEAD, type Row } from '../report';
import { withFreshStage } from '../stage';
import { inRotation, percentile } from '../timing';
import { searchPath, timeReads, uncachedReader } from '../uncached';
import { measureFeed } from './reads';

const SEARCHES = 300;
/** How many neighbouring words of a title make a search. */
const LENGTHS = [1, 2, 3, Infinity];
const MEDIAN_MS = 15;
const P95_MS = 100;

function searchesFrom(titles: string[], seed: number): string[] {
  const random = new Random(seed);
  return Array.from({ length: SEARCHES }, (_, turn) => {
    const title = random.pick(titles);
    const words = title.split(/\s+/).filter((word) => word.length > 2);
    const length = inRotation(LENGTHS, turn);
    if (length >= words.length) return searchPath(title);
    const start = random.between(0, words.length - length);
    return searchPath(words.slice(start, start + length).join(' '));
  });
}

async function measureSearches(server: Server, titles: string[]): Promise<Row[]> {
  const guest = new Client(server);
  // Warms up with other searches than those that are timed.
  await timeReads(guest, searchesFrom(titles, 1));
  const times = await timeReads(guest, searchesFrom(titles, 2));
  const uncached = await timeReads(await uncachedReader(server), searchesFrom(titles, 2));
  const rowOf = (measure: string, time: number, most: number): Row =>
    factRow(measure, figure(time, 'ms'), `${most} ms`, time <= most);
  return [
    rowOf('Search, guest, median', percentile(times, 0.5), MEDIAN_MS),
    rowOf('Search, guest, p95', percentile(times, 0.95), P95_MS),
    rowOf('Search, member past the cache, median', percentile(uncached, 0.5), P95_MS),
  ];
}

/** Prints the feed's rates and the times of searches, on real posts. */
export function reportDump(folder: string, seconds: number): Promise<void> {
  const importDump = async (place: Place): Promise<void> => {
    const args = ['import', 'stackexchange', resolve(folder)];
    const { exitCode, output } = await runSetpoint(args, place);
    if (exitCode !== 0) throw new Error(`The import failed:\n${output}`);
  };
  return withFreshStage('dump', importDump, async (server) => {
    const posts = await PostModel.find({}, 'title').sort({ _id: 1 }).lean();
    console.log(`\nOn the dump's ${figure(posts.length, 'posts')}:\n\n${TABLE_HEAD}`);
    for await (const row of measureFeed(server, seconds)) console.log(formatRow(row));
    const titles = posts.map(({ title }) => title);
    for (const row of await measureSearches(server, titles)) console.log(formatRow(row));
  });
}
