import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import type { Job } from '@api/background/run-jobs';
import { config, type Config } from '@api/config/config';
import type { UserRecord } from '@api/db/models/user';
import { startForum, type Forum } from '@api/forum';
import { log } from '@api/system/log';
import { checkAnswer } from './check-answer';
import { Client, type Member } from './client';
import { plainConfig } from './config';
import { returnDatabase, takeDatabase } from './databases';
import { signedInMembers } from './members';

export const PASSWORD = 'correct horse battery';

const PAGE = '<title></title><!--page-head--><div id="root"><!--page-text--></div>';

async function testConfig(): Promise<Config> {
  const dataDir = await mkdtemp(path.join(tmpdir(), 'setpoint-test-'));
  await writeFile(path.join(dataDir, 'index.html'), PAGE);
  return plainConfig(dataDir, takeDatabase());
}

/** A real forum in this process, on a free port and a database of its own. */
export class TestForum {
  url = '';
  readonly checkAnswer = checkAnswer;
  private running: Forum | undefined;

  async start(settings: Partial<Config> = {}): Promise<void> {
    log.level = process.env.LOG_LEVEL ?? 'error';
    await this.run({ ...(await testConfig()), ...settings });
  }

  /** Stops and starts on the same port and data, with these settings changed, and these jobs or all. */
  async restart(settings: Partial<Config> = {}, jobs?: Job[]): Promise<void> {
    await this.running?.stop();
    await this.run({ ...config(), port: Number(new URL(this.url).port), ...settings }, jobs);
  }

  async stop(): Promise<void> {
    await this.running?.stop();
    await returnDatabase(config().mongodbUri);
    await rm(config().dataDir, { recursive: true, force: true });
  }

  guest(): Client {
    return new Client(this);
  }

  /** Signed in, with no password or e-mail address. */
  async member(username?: string, fields: Partial<UserRecord> = {}): Promise<Member> {
    const [member] = await signedInMembers(this, 1, { username, ...fields });
    if (!member) throw new Error('No member was made');
    return member;
  }

  admin(username?: string): Promise<Member> {
    return this.member(username, { isAdmin: true });
  }

  moderator(username?: string): Promise<Member> {
    return this.member(username, { isModerator: true });
  }

  private async run(settings: Config, jobs?: Job[]): Promise<void> {
    this.running = await startForum(settings, jobs);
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
