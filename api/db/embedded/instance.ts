import { mongo } from 'mongoose';

export const REPLICA_SET = 'setpoint';
export const USERNAME = 'setpoint';

/** Where the embedded database listens, and the password that opens it. */
export interface Instance {
  port: number;
  password: string;
}

export function uriOf({ port, password }: Instance): string {
  return `mongodb://${USERNAME}:${password}@127.0.0.1:${port}/setpoint?authSource=admin&directConnection=true`;
}

export function anonymousUriOf(port: number): string {
  return `mongodb://127.0.0.1:${port}/?directConnection=true`;
}

/** Runs one administrative command on a connection of its own. */
export async function adminCommand(
  uri: string,
  command: mongo.Document,
  timeoutMs = 2000,
): Promise<mongo.Document> {
  const client = new mongo.MongoClient(uri, { serverSelectionTimeoutMS: timeoutMs });
  try {
    return await client.db('admin').command(command);
  } finally {
    await client.close();
  }
}
