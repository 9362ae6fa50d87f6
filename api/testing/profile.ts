import mongoose from 'mongoose';

/** One thing that MongoDB did, in its profiler's own words. */
export interface Operation {
  /** The database and the collection. */
  ns: string;
  op: string;
  responseLength?: number;
  keysInserted?: number;
  ninserted?: number;
  planSummary?: string;
  hasSortStage?: boolean;
  command: { find?: string; aggregate?: string; distinct?: string };
}

/** What the database did for anyone while `work` ran. */
export async function profile<T>(
  work: () => Promise<T>,
): Promise<{ result: T; operations: Operation[] }> {
  const db = mongoose.connection.getClient().db(mongoose.connection.name);
  await db.command({ profile: 2 });
  const result = await work().finally(() => db.command({ profile: 0 }));
  const operations = await db.collection<Operation>('system.profile').find().toArray();
  await db.dropCollection('system.profile');
  return { result, operations };
}
