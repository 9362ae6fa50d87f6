import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { MongoBinaryDownloadUrl } from 'mongodb-memory-server-core/lib/util/MongoBinaryDownloadUrl';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { makeTempDir, removeDir } from '@api/testing/services/child';
import { joinEmbeddedDatabase } from './embedded-database';
import { MongodFailure } from './failure';
import { findMongod } from './find-mongod';
import { publishedBuildFor } from './official-build';

let root, real;

beforeAll(async () => {
  root = await makeTempDir();
  real = await findMongod();
});
afterEach(() => vi.unstubAllEnvs());
afterAll(() => removeDir(root));

async function fakeMongod(script, interpreter = '/bin/sh') {
  const program = join(await mkdtemp(join(root, 'bin-')), 'mongod');
  await writeFile(program, `#!${interpreter}\n${script}\n`, { mode: 0o755 });
  return program;
}

/** A fake mongod that leaves a marker file beside itself when it is started on data. */
const ofVersion = (version, onData) =>
  fakeMongod(
    `if [ "$1" = --version ]; then echo "db version v${version}"; exit; fi\n: > "$0.ran"\n${onData}`,
  );

function putOnPath(...programs) {
  vi.stubEnv('MONGOD_PATH', '');
  vi.stubEnv('PATH', programs.map(dirname).join(delimiter));
}

const open = async (name, setting) =>
  (await joinEmbeddedDatabase(join(root, name), setting)).release();

describe.skipIf(process.platform === 'win32')('choosing a mongod', () => {
  it.each([
    ['kill -ILL $$', /ended by SIGILL.*AVX.*ARMv8\.2-A.*MONGODB_URI/s],
    [
      'echo "mongod: error while loading shared libraries: libssl.so.3" >&2; exit 127',
      /exit code 127.*shared library is missing.*libssl\.so\.3/s,
    ],
    ['exit 3', /exit code 3/],
  ])('says why one does not run: %s', async (script, message) => {
    await expect(open('never', await fakeMongod(script))).rejects.toThrow(message);
    await expect(open('never', await ofVersion('8.0.1', script))).rejects.toThrow(message);
  });

  it('says so when one was built for another system', async () => {
    const foreign = await fakeMongod('', '/lib/no-such-loader');
    await expect(open('never', foreign)).rejects.toThrow(/ENOENT.*another kind of system/s);
  });

  it('passes over one on PATH that does not run', async () => {
    putOnPath(await fakeMongod('kill -ILL $$'), real);
    expect(await findMongod()).toBe(real);
  });

  it('keeps an older one away from the data, and tries it where the series is unknown', async () => {
    await open('forum', real);
    const older = await ofVersion('4.4.29', 'exit 62');
    putOnPath(older, real);
    await open('forum');
    await expect(open('forum', older)).rejects.toThrow(/is MongoDB 4\.4, and the stored data is/);
    expect(existsSync(`${older}.ran`)).toBe(false);

    await rm(join(root, 'forum', 'database', 'series'));
    await open('forum');
    expect(existsSync(`${older}.ran`)).toBe(true);
  });

  it('names the series that newer data needs, and opens it with that one', async () => {
    await mkdir(join(root, 'newer', 'database'), { recursive: true });
    await writeFile(join(root, 'newer', 'database', 'series'), '28.2');
    putOnPath(real);
    await expect(open('newer')).rejects.toThrow('needs MongoDB 28.2');

    const newer = await ofVersion('28.2.0', `exec "${real}" "$@"`);
    putOnPath(real, newer);
    await open('newer');
    expect(existsSync(`${newer}.ran`)).toBe(true);
  });

  it('learns the series from a refusal, and fetches nothing that could not open it', async () => {
    const error = 'Invalid document: { _id: "featureCompatibilityVersion", version: "8.2" }';
    putOnPath(await ofVersion('7.0.1', `echo '${JSON.stringify({ s: 'F', error })}'; exit 62`));
    await expect(open('unknown')).rejects.toThrow(/is MongoDB 7\.0.*needs MongoDB 8\.2/s);
  });

  it('leaves restartable sequences to glibc, whatever the environment says', async () => {
    vi.stubEnv('GLIBC_TUNABLES', 'glibc.pthread.rseq=0');
    const spy = await fakeMongod(`echo "$GLIBC_TUNABLES" > "$0.env"; exec "${real}" "$@"`);
    await open('tuned', spy);
    expect(await readFile(`${spy}.env`, 'utf8')).toMatch(/glibc\.pthread\.rseq=1\n$/);
  });
});

it.each([
  [3221225781, /0xC0000135.*Visual C\+\+/s],
  [3221225501, /0xC000001D.*AVX/s],
])('explains the Windows exit code %i', (code, message) => {
  expect(new MongodFailure('mongod.exe', { code }, '').message).toMatch(message);
});

describe('the official download', () => {
  const linux = (dist, release, arch, like) => ({
    platform: 'linux',
    arch,
    os: { os: 'linux', dist, release, id_like: like },
  });

  it.each([
    ['linux-x86_64-debian12', linux('debian', '12', 'x64')],
    ['linux-x86_64-ubuntu2004', linux('Debian', '11', 'x64')],
    ['linux-aarch64-ubuntu2004', linux('debian', '11', 'arm64')],
    ['linux-aarch64-ubuntu2204', linux('debian', '12', 'arm64')],
    ['linux-aarch64-ubuntu2204', linux('raspbian', '13', 'arm64', ['debian'])],
    ['linux-aarch64-ubuntu2404', linux('ubuntu', '24.04', 'arm64', ['debian'])],
    ['windows-x86_64', { platform: 'win32', arch: 'arm64', os: { os: 'win32' } }],
    ['macos-arm64', { platform: 'darwin', arch: 'arm64', os: { os: 'darwin' } }],
  ])('asks for %s on %j', async (build, machine) => {
    const url = new MongoBinaryDownloadUrl({ ...publishedBuildFor(machine), version: '8.0.17' });
    expect(await url.getArchiveName()).toContain(`mongodb-${build}-8.0.17`);
  });

  it.each([
    linux('debian', '10', 'x64'),
    linux('alpine', '3.21', 'x64'),
    linux('raspbian', '12', 'arm', ['debian']),
  ])('is not tried on %j', (machine) => {
    expect(() => publishedBuildFor(machine)).toThrow(/publishes no .* build for/);
  });
});
