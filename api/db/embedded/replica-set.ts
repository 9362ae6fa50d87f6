import { codeOf } from '@api/system/errors';
import { waitUntil } from '@api/system/wait-until';
import {
  adminCommand,
  anonymousUriOf,
  REPLICA_SET,
  uriOf,
  USERNAME,
  type Instance,
} from './instance';

const AUTHENTICATION_FAILED = 18;
const ALREADY_INITIALIZED = 23;
const NOT_YET_INITIALIZED = 94;

async function hasAccount(instance: Instance): Promise<boolean> {
  try {
    await adminCommand(uriOf(instance), { ping: 1 });
    return true;
  } catch (error) {
    if (codeOf(error) === AUTHENTICATION_FAILED) return false;
    throw error;
  }
}

async function initiate(uri: string, host: string): Promise<void> {
  try {
    await adminCommand(uri, { replSetInitiate: { _id: REPLICA_SET, members: [{ _id: 0, host }] } });
  } catch (error) {
    if (codeOf(error) !== ALREADY_INITIALIZED) throw error;
  }
}

/** A replica set lists its members by address, so the list must be updated when the port changes. */
async function followPort(uri: string, host: string): Promise<boolean> {
  try {
    const answer = await adminCommand(uri, { replSetGetConfig: 1 });
    const config = answer.config as { members: { host: string }[] };
    if (config.members[0]?.host === host) return true;
    const moved = { ...config, members: [{ _id: 0, host }] };
    await adminCommand(uri, { replSetReconfig: moved, force: true });
    return true;
  } catch (error) {
    if (codeOf(error) === NOT_YET_INITIALIZED) return false;
    throw error;
  }
}

/** Makes a listening mongod a writable one-member set. Every step is safe to repeat. */
export async function prepareReplicaSet(instance: Instance): Promise<void> {
  const host = `127.0.0.1:${instance.port}`;
  // Until it has an account, mongod lets a local client set up the set and the first account.
  const anonymous = anonymousUriOf(instance.port);
  const isNew = !(await hasAccount(instance));

  if (isNew) await initiate(anonymous, host);
  else await waitUntil('the database to load its set', () => followPort(uriOf(instance), host));
  await waitUntil('the database to accept writes', async () => {
    const hello = await adminCommand(anonymous, { hello: 1 });
    return hello.isWritablePrimary === true;
  });
  if (isNew) {
    await adminCommand(anonymous, {
      createUser: USERNAME,
      pwd: instance.password,
      roles: ['root'],
    });
  }
}
