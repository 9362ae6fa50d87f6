import { join } from 'node:path';
import type { DryMongoBinary } from 'mongodb-memory-server-core';
import { cacheDir } from '@api/system/programs';

const VERSION = '8.0.17';

type Options = Awaited<ReturnType<typeof DryMongoBinary.generateOptions>>;
export type Machine = Pick<Options, 'platform' | 'arch' | 'os'>;

/** The first release of each system for which MongoDB 8.0 is built. */
const OLDEST_RELEASES: Record<string, number> = {
  alpine: Infinity,
  centos: 8,
  debian: 11,
  rhel: 8,
  ubuntu: 20,
};

/**
 * Maps this machine to one with a published build that also runs here. The downloader assumes that
 * every system has a build of its own.
 */
export function publishedBuildFor(machine: Machine): Machine {
  const { platform, arch, os } = machine;
  const linux = 'dist' in os ? os : { dist: platform, release: '', id_like: [] };
  const dist = linux.dist.toLowerCase();
  const release = parseInt(linux.release, 10);
  if (!['x64', 'arm64'].includes(arch) || release < (OLDEST_RELEASES[dist] ?? 0)) {
    const system = `${linux.dist} ${linux.release}`.trim();
    throw new Error(`MongoDB publishes no ${VERSION} build for ${system} on ${arch}.`);
  }
  // Windows on Arm emulates x64.
  if (platform === 'win32') return { ...machine, arch: 'x64' };

  const family = [dist, ...(linux.id_like ?? [])];
  if (!family.includes('debian') || family.includes('ubuntu')) return machine;
  // Each Ubuntu release has the same OpenSSL as the Debian that it stands in for, and no newer glibc.
  const ubuntu = (year: string): Machine['os'] => ({ os: 'linux', dist: 'ubuntu', release: year });
  if (release === 11) return { ...machine, os: ubuntu('20.04') };
  return arch === 'arm64' ? { ...machine, os: ubuntu('22.04') } : machine;
}

/** MongoDB's own build: the copy that was downloaded earlier, or else a new one if that is allowed. */
export async function findOfficialBuild(mayDownload: boolean): Promise<string | undefined> {
  const { DryMongoBinary, MongoBinary } = await import('mongodb-memory-server-core');
  const wanted = { version: VERSION, downloadDir: join(cacheDir(), 'downloads') };
  const { platform, arch, os } = await DryMongoBinary.generateOptions(wanted);
  const options = { ...wanted, ...publishedBuildFor({ platform, arch, os }) };
  const kept = await DryMongoBinary.locateBinary(options);
  if (kept !== undefined || !mayDownload) return kept;
  console.error(`Downloading MongoDB ${VERSION}. This happens once.`);
  return MongoBinary.getPath(options);
}
