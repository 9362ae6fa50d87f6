import { EventEmitter } from 'node:events';
import mongoose from 'mongoose';
import type { EventName, EventPayloads, PostRoom } from '@common/live/events';
import { toClusterTime } from './cluster-time';
import { whileReachable } from './connection';
import { DatabaseUnavailableError } from './errors';
import { EventModel, type About, type Audience, type Change, type Topic } from './models/event';
import { inTurn } from './queue';

export interface Announcer<To = Audience> {
  /** Sends an event to sockets on every server, and drops what is cached for that room. */
  push: <N extends EventName>(to: To, name: N, payload: EventPayloads[N]) => void;
  /** Says that something derived is out of date: caches drop it, and its listeners act. */
  touch: (...topics: Topic[]) => void;
}

/** The feed and a post's room hear only of threads, so a push to them must go through `about`. */
export type OpenAudience = Exclude<Audience, 'feed' | PostRoom>;

/** What a write says about itself. Nothing is heard of it unless the transaction commits. */
export interface Tx extends Announcer<OpenAudience> {
  /** For news of a thread or section: only sockets that can read the section hear it. */
  about: (place: About) => Announcer;
}

/** This process's own commits, known sooner than the change stream can tell. */
export const commits = new EventEmitter<{ commit: [changes: Change[], time: number] }>();

const RETRY_FOR_MS = 20_000;

function recorder(changes: Change[]): Tx {
  const announcer = (limit: Pick<Change, 'about'>): Announcer => ({
    push: (to, name, payload) => changes.push({ to, name, payload, ...limit } as Change),
    touch: (...topics) => changes.push(...topics.map((topic) => ({ topic, ...limit }))),
  });
  return {
    ...announcer({}),
    about: ({ sectionId, andSectionId, unlessSectionId }) =>
      announcer({
        about: {
          sectionId,
          ...(andSectionId && { andSectionId }),
          ...(unlessSectionId && { unlessSectionId }),
        },
      }),
  };
}

async function commit<T>(work: (tx: Tx) => Promise<T>): Promise<T> {
  const deadline = Date.now() + RETRY_FOR_MS;
  // The driver runs this again, after a jittered pause, when another process wrote the same record.
  const { result, changes, session } = await mongoose.connection.transaction(
    async (session) => {
      if (Date.now() > deadline) throw new DatabaseUnavailableError('Too many write conflicts');
      const changes: Change[] = [];
      const result = await whileReachable(() => work(recorder(changes)));
      if (changes.length > 0) await storeEvent(changes);
      return { result, changes, session };
    },
    { readConcern: { level: 'snapshot' } },
  );
  if (changes.length > 0) commits.emit('commit', changes, toClusterTime(session.operationTime));
  return result;
}

/**
 * One write: its records and the event that describes them are stored together or not at all.
 *
 * Writes that share a key wait for each other in this process, which is far cheaper than conflicts
 * and retries. `work` may run more than once, must run its queries one at a time, and must not
 * start another transaction.
 */
export function transaction<T>(keys: string[], work: (tx: Tx) => Promise<T>): Promise<T> {
  return inTurn(keys, () => commit(work));
}

/** Announces something that goes with no stored change, such as typing. */
export async function announce(describe: (tx: Tx) => void): Promise<void> {
  const changes: Change[] = [];
  describe(recorder(changes));
  await storeEvent(changes);
}

async function storeEvent(changes: Change[]): Promise<void> {
  await EventModel.insertMany([{ changes, createdAt: new Date() }], { lean: true });
}

/** Events hold copies of a thread's texts. Servers read them from the oplog, so none misses one. */
export async function eraseEvents(postId: number): Promise<void> {
  await EventModel.deleteMany({
    $or: [{ 'changes.payload.id': postId }, { 'changes.payload.postId': postId }],
  });
}
