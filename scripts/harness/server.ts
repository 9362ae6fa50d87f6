import { randomUUID } from 'node:crypto';
import type { User } from '@common/schemas/users';
import { freePort } from '@api/system/free-port';
import { Client, ok, type Member } from '@api/testing/client';
import type { Child } from '@api/testing/services/child';
import { startSetpoint, type Env, type Place } from './setpoint';

export const PASSWORD = 'correct horse battery';

/** A forum in a process of its own, which keeps its address when it is started again. */
export class Server {
  private child: Child | undefined;

  private constructor(
    private readonly port: number,
    private readonly place: Place,
  ) {}

  static async start(place: Place): Promise<Server> {
    const server = new Server(await freePort(), place);
    await server.start();
    return server;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  output(): string {
    return this.child?.output() ?? '';
  }

  async start(): Promise<void> {
    const env = { PORT: String(this.port), RATE_LIMITS: 'off', ...this.place.env };
    this.child = await startSetpoint({ ...this.place, env });
  }

  /** Returns the exit code. */
  async stop(signal?: NodeJS.Signals): Promise<number | null> {
    await this.child?.stop(signal);
    return this.child?.exitCode ?? null;
  }
}

/** The settings that make several servers one forum. */
export function sharing(mongodbUri: string): Env {
  return { MONGODB_URI: mongodbUri, SESSION_SECRET: randomUUID() };
}

export async function register(site: { url: string }, username: string): Promise<Member> {
  const client = new Client(site);
  const account = { username, email: `${username}@example.com`, password: PASSWORD };
  const user = await ok(client.post<User>('/api/auth/register', account));
  return Object.assign(client, { user });
}

export async function signIn(site: { url: string }, username: string): Promise<Member> {
  const client = new Client(site);
  const user = await ok(client.post<User>('/api/auth/login', { username, password: PASSWORD }));
  return Object.assign(client, { user });
}
