import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import mongoose, { type mongo } from 'mongoose';
import { toClusterTime } from '@api/db/cluster-time';
import { EventModel, type Change, type EventRecord } from '@api/db/models/event';
import { streamLagSeconds } from '@api/system/instruments';
import { log } from '@api/system/log';

/** Every committed change, from any process, in commit order. After `broken`, some were missed. */
export const stream = new EventEmitter<{ change: [Change]; broken: [] }>().setMaxListeners(0);

let position: number | null = null;

/** The cluster time up to which every change has been heard; null while the stream is broken. */
export function streamPosition(): number | null {
  return position;
}

type Insert = mongo.ChangeStreamInsertDocument<EventRecord>;
type Events = mongo.ChangeStream<EventRecord, Insert>;

async function open(): Promise<Events> {
  const client = mongoose.connection.getClient();
  const ping = await client.db('admin').command({ ping: 1 });
  const startAtOperationTime = ping.operationTime as mongo.Timestamp;
  const events = client
    .db(mongoose.connection.name)
    .collection<EventRecord>(EventModel.collection.name)
    .watch<EventRecord, Insert>([{ $match: { operationType: 'insert' } }], {
      startAtOperationTime,
    });
  position = toClusterTime(startAtOperationTime);
  return events;
}

/** Follows the events until the returned function is called. The driver resumes where it can. */
export async function followEvents(): Promise<() => Promise<void>> {
  const stopping = new AbortController();
  const isStopping = (): boolean => stopping.signal.aborted;
  let events: Events | undefined = await open();

  async function follow(): Promise<void> {
    while (!isStopping()) {
      try {
        events ??= await open();
        if (isStopping()) break;
        for await (const { fullDocument, clusterTime } of events) {
          for (const change of fullDocument.changes) stream.emit('change', change);
          position = toClusterTime(clusterTime);
          streamLagSeconds.observe(Math.max(0, Date.now() - +fullDocument.createdAt) / 1000);
        }
      } catch (error) {
        if (position !== null && !isStopping())
          log.warn({ cause: String(error) }, 'The change stream broke');
      }
      events = undefined;
      position = null;
      stream.emit('broken');
      await sleep(500, undefined, { signal: stopping.signal }).catch(() => undefined);
    }
  }

  const following = follow();
  return async () => {
    stopping.abort();
    await events?.close();
    await following;
  };
}
