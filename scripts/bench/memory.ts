import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const IS_LINUX = process.platform === 'linux';

export function residentMegabytes(pid: number | undefined): number {
  const [program, ...args] =
    process.platform === 'win32'
      ? (['powershell', '-Command', `(Get-Process -Id ${String(pid)}).WorkingSet64 / 1KB`] as const)
      : (['ps', '-o', 'rss=', '-p', String(pid)] as const);
  return Number(execFileSync(program, args, { encoding: 'utf8' })) / 1024;
}

/** Gives `nothing` if `read` fails, since the process being read may end at any moment. */
function orElse<T>(nothing: T, read: () => T): T {
  try {
    return read();
  } catch {
    return nothing;
  }
}

function statusMegabytes(pid: string, field: 'VmRSS' | 'VmHWM'): number {
  const status = orElse('', () => readFileSync(`/proc/${pid}/status`, 'utf8'));
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1] ?? 0) / 1024;
}

function peakOnLinux(pid: string): number {
  const commandOf = (id: string): string =>
    orElse('', () => readFileSync(`/proc/${id}/cmdline`, 'utf8'));
  const children = orElse('', () => readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8'))
    .split(' ')
    // Until it starts its own program, a child shows its parent's memory as its own.
    .filter((child) => child && commandOf(child) !== commandOf(pid));
  const together = children.reduce(
    (sum, child) => sum + statusMegabytes(child, 'VmHWM'),
    statusMegabytes(pid, 'VmRSS'),
  );
  return Math.max(together, statusMegabytes(pid, 'VmHWM'));
}

/**
 * Watches a process's memory. The returned function stops that, and gives the peak in megabytes. On
 * Linux that includes the processes that it starts; elsewhere it is sampled coarsely, and does not.
 */
export function watchPeakMemory(pid: number | undefined): () => number {
  let peak = 0;
  const sample = (): number => {
    const now = IS_LINUX ? peakOnLinux(String(pid)) : orElse(0, () => residentMegabytes(pid));
    return (peak = Math.max(peak, now));
  };
  const timer = setInterval(sample, IS_LINUX ? 10 : 500);
  return () => {
    clearInterval(timer);
    return sample();
  };
}
