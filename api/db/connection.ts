import mongoose, { type mongo } from 'mongoose';
import { log } from '@api/system/log';
import { DatabaseUnavailableError } from './errors';

// Every query made while a transaction runs joins it, without a session being handed around.
mongoose.set('transactionAsyncLocalStorage', true);
mongoose.set('bufferCommands', false);

let isReachable = false;
const waiting = new Set<(error: Error) => void>();

function noteTopology({ newDescription }: mongo.TopologyDescriptionChangedEvent): void {
  const hasPrimary = [...newDescription.servers.values()].some((server) => server.isWritable);
  if (hasPrimary === isReachable) return;
  isReachable = hasPrimary;
  if (hasPrimary) log.info('The database is back');
  else log.warn('The database is out of reach');
  if (!hasPrimary) for (const fail of waiting) fail(new DatabaseUnavailableError('No primary'));
}

export async function connect(uri: string): Promise<void> {
  await mongoose.connect(uri, {
    autoIndex: false,
    autoCreate: false,
    // Nothing is acknowledged or shown that a failover could take back.
    writeConcern: { w: 'majority' },
    readConcern: { level: 'majority' },
    // Together these notice a frozen server within about five seconds.
    heartbeatFrequencyMS: 1_000,
    connectTimeoutMS: 4_000,
    serverSelectionTimeoutMS: 5_000,
    maxPoolSize: 30,
  });
  const hello = await mongoose.connection.getClient().db('admin').command({ hello: 1 });
  if (!hello.setName && hello.msg !== 'isdbgrid') {
    await mongoose.disconnect();
    throw new Error(
      'MONGODB_URI must name a replica set; one member is enough. Start mongod with --replSet and run rs.initiate().',
    );
  }
  isReachable = true;
  mongoose.connection.getClient().on('topologyDescriptionChanged', noteTopology);
}

export async function disconnect(): Promise<void> {
  mongoose.connection.getClient().off('topologyDescriptionChanged', noteTopology);
  isReachable = false;
  await mongoose.disconnect();
}

export function isDatabaseReachable(): boolean {
  return isReachable;
}

/** Runs `work`, but gives up on it as soon as the database is known to be away. */
export function whileReachable<T>(work: () => Promise<T>): Promise<T> {
  if (!isReachable) return Promise.reject(new DatabaseUnavailableError('No primary'));
  return new Promise((resolve, reject) => {
    waiting.add(reject);
    work()
      .then(resolve, reject)
      .finally(() => waiting.delete(reject));
  });
}
