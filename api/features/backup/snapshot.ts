import mongoose, { type mongo } from 'mongoose';
import { PASSING_MODELS } from '@api/db/models/list';
import { RUN_BYTES } from './format';

export function database(): mongo.Db {
  return mongoose.connection.getClient().db(mongoose.connection.name);
}

export async function collectionNames(): Promise<string[]> {
  const found = await database().listCollections({ type: 'collection' }).toArray();
  return found.map(({ name }) => name).filter((name) => !name.startsWith('system.'));
}

/** All but the temporary records, as raw BSON in batches of a few megabytes, as of one instant. */
export async function* readSnapshot(): AsyncIterable<{ collection: string; records: Buffer[] }> {
  const passing = PASSING_MODELS.map((model) => model.collection.name);
  // Collections with a dot in the name were left behind by an interrupted restore.
  const names = (await collectionNames()).filter((n) => !passing.includes(n) && !n.includes('.'));
  const session = mongoose.connection.getClient().startSession({ snapshot: true });
  // The session alone is not enough: the connection's own read concern would overrule it.
  const options = { session, readConcern: 'snapshot', raw: true } as const;
  try {
    for (const collection of names.sort()) {
      const cursor = database().collection(collection).find<Buffer>({}, options);
      let records: Buffer[] = [];
      let bytes = 0;
      for await (const record of cursor) {
        records.push(record);
        bytes += record.length;
        if (bytes < RUN_BYTES) continue;
        yield { collection, records };
        [records, bytes] = [[], 0];
      }
      if (records.length > 0) yield { collection, records };
    }
  } finally {
    await session.endSession();
  }
}
