import { setTimeout as sleep } from 'node:timers/promises';
import { waitUntil } from '@api/system/wait-until';
import { ok } from '@api/testing/client';
import { makeTempDir, removeDir } from '@api/testing/services/child';
import type { ReplicaSet } from '../harness/replica-set';
import { register, Server, sharing } from '../harness/server';
import { runSetpoint } from '../harness/setpoint';
import { auditNotifications, auditWatcher, auditWrites } from './audit';
import { FAULTS, type FaultName, type Stage } from './faults';
import { Ledger } from './ledger';
import { Random } from './random';
import { readForum } from './read-forum';
import { Watcher } from './watcher';
import { Writer } from './writer';

const MEMBERS = 6;
const BUSY_THREADS = 3;
const WRITES_BEFORE_FAULT = 40;
const WRITES_AFTER_FAULT = 90;
const SETTLE_MS = 20_000;
const PATIENCE_MS = 300_000;

export interface Plan {
  faults: FaultName[];
  freezeSeconds: number;
  sabotage?: string;
  /** A sabotaged build of the server. */
  bundle?: string;
}

interface Cast extends Stage {
  ledger: Ledger;
  writers: Writer[];
}

async function assemble(stage: Stage, seed: number, { sabotage }: Plan): Promise<Cast> {
  const { servers, watchers, random } = stage;
  const ledger = new Ledger();
  const writers: Writer[] = [];
  for (let index = 0; index < MEMBERS; index++) {
    const member = await register(random.pick(servers), `engineer${index}`);
    const writer = new Writer(member, servers, ledger, new Random(`${seed} writer ${index}`));
    const choices = new Random(`${seed} watcher ${index}`);
    const watcher = new Watcher(member, servers, ledger.busyPostIds, choices);
    if (index < BUSY_THREADS) ledger.busyPostIds.push(await writer.post());
    writer.sendsKeys = sabotage !== 'keys';
    watcher.catchesUp = sabotage !== 'catch-up';
    writers.push(writer);
    watchers.push(watcher);
  }
  for (const { member } of watchers) {
    for (const id of ledger.busyPostIds) await ok(member.put(`/api/posts/${id}/watch`));
  }
  return { ...stage, ledger, writers };
}

function isLive(watcher: Watcher): boolean {
  if (watcher.serverError) throw new Error(`A watcher's read failed. ${watcher.serverError}`);
  return watcher.isLive;
}

async function writeThrough(fault: FaultName, cast: Cast): Promise<void> {
  const { ledger, writers, watchers, random } = cast;
  const stop = new AbortController();
  const more = (count: number): Promise<void> => {
    const target = ledger.acknowledged + count;
    const isDone = (): boolean => stop.signal.aborted || ledger.acknowledged >= target;
    return waitUntil('writes to be acknowledged', isDone, PATIENCE_MS);
  };
  const writing = Promise.all(writers.map((writer) => writer.writeUntil(stop.signal)));
  // A writer's failure is thrown below, once the fault has been undone.
  writing.catch(() => stop.abort());
  try {
    await more(WRITES_BEFORE_FAULT);
    await sleep(random.below(300));
    await FAULTS[fault](cast);
    // The last writes come after every read, so only events can bring them to the watchers.
    await waitUntil('the watchers to reconnect', () => watchers.every(isLive), PATIENCE_MS);
    await more(WRITES_AFTER_FAULT);
  } finally {
    stop.abort();
    await writing;
  }
}

async function findProblems({ ledger, watchers, servers, random }: Cast): Promise<string[]> {
  const problems: string[] = [];
  for (const [index, watcher] of watchers.entries()) {
    const { cookie, user } = watcher.member;
    const fresh = await readForum(random.pick(servers), cookie, ledger.busyPostIds);
    const label = (side: string) => (problem: string) => `${side}: ${problem}`;
    problems.push(
      ...(index === 0 ? auditWrites(ledger, fresh) : []).map(label('the forum')),
      ...auditNotifications(ledger, user.id, fresh).map(label(`${user.username}'s bell`)),
      ...auditWatcher(watcher.state, fresh).map(label(`${user.username}'s page`)),
    );
  }
  return problems;
}

/** Merged counts and background work may lag a little, so a difference gets time to go away. */
async function requireAgreement(fault: FaultName, cast: Cast): Promise<void> {
  const deadline = Date.now() + SETTLE_MS;
  const auditor = { ...cast, random: new Random(fault) };
  for (;;) {
    await sleep(500);
    const problems = await findProblems(auditor).catch((error: unknown) => [String(error)]);
    if (problems.length === 0) return;
    if (Date.now() < deadline) continue;
    const heading = `${problems.length} differences after the ${fault} fault, such as:`;
    throw new Error([heading, ...problems.slice(0, 8)].join('\n  '));
  }
}

/** Takes one new forum through every fault of the plan. Throws if an audit finds a difference. */
export async function runSeed(seed: number, database: ReplicaSet, plan: Plan): Promise<Ledger> {
  const env = { ...sharing(database.uri(`seed${seed}`)), LOG_LEVEL: 'error' };
  const place = { cwd: await makeTempDir(), env, bundle: plan.bundle };
  const servers = await Promise.all([Server.start(place), Server.start(place)]);
  const random = new Random(String(seed));
  const stopWatching = new AbortController();
  try {
    const stage = { database, servers, watchers: [], random, freezeSeconds: plan.freezeSeconds };
    const cast = await assemble(stage, seed, plan);
    for (const watcher of cast.watchers) void watcher.watchUntil(stopWatching.signal);

    for (const fault of random.shuffle(plan.faults)) {
      const { acknowledged, repeated } = cast.ledger;
      console.error(`  ${fault}, after ${acknowledged} writes and ${repeated} repeats`);
      await writeThrough(fault, cast);
      await requireAgreement(fault, cast);
    }
    const check = await runSetpoint(['check'], place);
    if (check.exitCode !== 0) throw new Error(`setpoint check failed:\n${check.output}`);
    return cast.ledger;
  } catch (error) {
    for (const server of servers) console.error(server.output().slice(-3000));
    throw error;
  } finally {
    stopWatching.abort();
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    await removeDir(place.cwd);
  }
}
