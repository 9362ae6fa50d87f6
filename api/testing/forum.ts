import { randomUUID } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, inject } from 'vitest';
import type { User } from '@common/schemas/users';
import { config, type Config } from '@api/config/config';
import { UserModel } from '@api/db/models/user';
import { startForum, type Forum } from '@api/forum';
import { log } from '@api/log';
import { Client, ok, type Member } from './client';

export const PASSWORD = 'correct horse battery';

const PAGE = '<title></title><!--page-head--><div id="root"><!--page-text--></div>';

/** The address of a database that no other test uses. */
export function newDatabaseUri(): string {
  const uri = new URL(inject('mongodbUri'));
  uri.pathname = `test-${randomUUID()}`;
  return uri.href;
}

async function testConfig(): Promise<Config> {
  const dataDir = await mkdtemp(path.join(tmpdir(), 'setpoint-test-'));
  await writeFile(path.join(dataDir, 'index.html'), PAGE);
  return {
    port: 0,
    host: '127.0.0.1',
    publicUrl: '',
    trustProxy: false,
    dataDir,
    webDir: dataDir,
    mongodbUri: newDatabaseUri(),
    sessionSecret: randomUUID(),
    firstAdmin: null,
    oidc: null,
    localAccounts: true,
    s3: null,
    uploadMaxBytes: 10_485_760,
    mail: null,
    guestPostLimit: 5,
    privateForum: false,
    rateLimits: false,
    forumName: 'Setpoint',
    founderHandle: null,
    contactEmail: null,
  };
}

/** A real forum in this process, on a free port and a database of its own. */
export class TestForum {
  url = '';
  private running: Forum | undefined;
  private members = 0;

  async start(settings: Partial<Config> = {}): Promise<void> {
    log.level = process.env.LOG_LEVEL ?? 'error';
    await this.run({ ...(await testConfig()), ...settings });
  }

  /** Stops and starts on the same port and data, with these settings changed. */
  async restart(settings: Partial<Config> = {}): Promise<void> {
    await this.running?.stop();
    await this.run({ ...config(), port: Number(new URL(this.url).port), ...settings });
  }

  async stop(): Promise<void> {
    await this.running?.stop();
    await rm(config().dataDir, { recursive: true, force: true });
  }

  guest(): Client {
    return new Client(this);
  }

  async member(username = `member${++this.members}`): Promise<Member> {
    const client = this.guest();
    const account = { username, email: `${randomUUID()}@example.com`, password: PASSWORD };
    const user = await ok(client.post<User>('/api/auth/register', account));
    return Object.assign(client, { user });
  }

  async admin(username?: string): Promise<Member> {
    const member = await this.member(username);
    await UserModel.updateOne({ _id: member.user.id }, { isAdmin: true });
    member.user.isAdmin = true;
    return member;
  }

  private async run(settings: Config): Promise<void> {
    this.running = await startForum(settings);
    this.url = this.running.url;
    settings.publicUrl ||= this.url;
  }
}

/** A forum for the tests of one file or `describe`. Only one can run at a time. */
export function withForum(settings: Partial<Config> = {}): TestForum {
  const forum = new TestForum();
  beforeAll(() => forum.start(settings));
  afterAll(() => forum.stop());
  return forum;
}
