import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { findMongod } from '@api/db/embedded/find-mongod';
import { adminCommand, anonymousUriOf } from '@api/db/embedded/instance';
import { freePort } from '@api/system/free-port';
import { waitUntil } from '@api/system/wait-until';
import { makeTempDir, removeDir, startChild, type Child } from '@api/testing/services/child';

const SET_NAME = 'outside';

/** One mongod, which can be killed and started again on its own data. */
class Member {
  private child: Child | undefined;

  constructor(
    readonly port: number,
    private readonly folder: string,
  ) {}

  async start(): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    this.child = startChild(await findMongod(), [
      ...[`--dbpath=${this.folder}`, `--port=${this.port}`, '--bind_ip=127.0.0.1'],
      ...[`--replSet=${SET_NAME}`, '--oplogSize=128', '--wiredTigerCacheSizeGB=0.25', '--quiet'],
      '--setParameter=transactionLifetimeLimitSeconds=5',
      '--setParameter=diagnosticDataCollectionEnabled=false',
    ]);
    await this.child.until(async () => (await this.role()) !== 'away');
  }

  async role(): Promise<'primary' | 'secondary' | 'starting' | 'away'> {
    const hello = await adminCommand(anonymousUriOf(this.port), { hello: 1 }, 500).catch(
      () => null,
    );
    if (!hello) return 'away';
    if (hello.isWritablePrimary) return 'primary';
    return hello.secondary ? 'secondary' : 'starting';
  }

  signal(signal: NodeJS.Signals): void {
    this.child?.signal(signal);
  }

  async kill(): Promise<void> {
    await this.child?.stop('SIGKILL');
  }
}

/** An outside database, made of real mongod processes on loopback. */
export class ReplicaSet {
  private constructor(
    readonly members: Member[],
    private readonly folder: string,
  ) {}

  static async start(size: number): Promise<ReplicaSet> {
    const folder = await makeTempDir();
    const set = new ReplicaSet([], folder);
    for (let index = 0; index < size; index++) {
      const member = new Member(await freePort(), join(folder, String(index)));
      await member.start();
      set.members.push(member);
    }
    const members = set.hosts().map((host, _id) => ({ _id, host }));
    await adminCommand(`mongodb://${members[0]?.host ?? ''}/?directConnection=true`, {
      replSetInitiate: { _id: SET_NAME, members },
    });
    await set.primary();
    return set;
  }

  uri(database: string): string {
    return `mongodb://${this.hosts().join()}/${database}?replicaSet=${SET_NAME}`;
  }

  /** Waits for an election, if one is due. */
  async primary(): Promise<Member> {
    let roles: string[] = [];
    await waitUntil('a primary', async () => {
      roles = await Promise.all(this.members.map((member) => member.role()));
      return roles.includes('primary');
    });
    return this.members[roles.indexOf('primary')] as Member;
  }

  /** `SIGSTOP` freezes the whole database, and `SIGCONT` thaws it. */
  signal(signal: NodeJS.Signals): void {
    for (const member of this.members) member.signal(signal);
  }

  async stop(): Promise<void> {
    await Promise.all(this.members.map((member) => member.kill()));
    await removeDir(this.folder);
  }

  private hosts(): string[] {
    return this.members.map(({ port }) => `127.0.0.1:${port}`);
  }
}
