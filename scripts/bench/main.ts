import { cpus, totalmem } from 'node:os';
import { Command, InvalidArgumentError, Option } from 'commander';
import { log } from '@api/log';
import { measureBrowser } from './measures/browser';
import { measureReads } from './measures/reads';
import { compareTimings, measureOldest, timeUncached } from './measures/scaling';
import { measureCrowd, measureFanOut, measureRestart } from './measures/sockets';
import { measureLikes, measureReplies } from './measures/writes';
import { formatRow, TABLE_HEAD, type Row } from './report';
import { withStage, type Stage } from './stage';

const MEASURES: Record<string, (stage: Stage, seconds: number) => AsyncGenerator<Row>> = {
  oldest: measureOldest,
  reads: measureReads,
  replies: measureReplies,
  likes: measureLikes,
  'fan-out': measureFanOut,
  crowd: measureCrowd,
  restart: measureRestart,
  browser: measureBrowser,
};
const NAMES = ['scaling', ...Object.keys(MEASURES)];

function between(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

const { posts, seconds, only } = new Command('npm run bench --')
  .description(
    'Loads the production build on loopback, and compares it with bare Koa and Socket.IO.',
  )
  .option(
    '--posts <count>',
    'posts in the forum, with five replies each',
    between(5_000, 1_000_000),
    100_000,
  )
  .option('--seconds <count>', 'length of each throughput measure', between(1, 30), 5)
  .addOption(new Option('--only <names...>', 'run only these').choices(NAMES).default(NAMES))
  .parse()
  .opts<{ posts: number; seconds: number; only: string[] }>();

const print = (row: Row): void => console.log(formatRow(row));

log.level = 'warn';
const memory = Math.round(totalmem() / 2 ** 30);
console.log(
  `${cpus().length} × ${cpus()[0]?.model ?? 'CPU'}, ${memory} GB, Node ${process.version}\n`,
);

const small = only.includes('scaling') && (await withStage(Math.round(posts / 10), timeUncached));
await withStage(posts, async (stage) => {
  console.log(TABLE_HEAD);
  if (small) compareTimings(await timeUncached(stage), small).forEach(print);
  for (const [name, measure] of Object.entries(MEASURES)) {
    if (only.includes(name)) for await (const row of measure(stage, seconds)) print(row);
  }
});
