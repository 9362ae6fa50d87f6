/** How a process ended. If the code is a string, such as `ENOENT`, the process never started. */
export interface Ending {
  code?: number | string | null;
  signal?: string | null;
}

const WRONG_VERSION = 62;
const WINDOWS_ILLEGAL_INSTRUCTION = 0xc000001d;
const WINDOWS_DLL_NOT_FOUND = 0xc0000135;
const WINDOWS_ENTRY_POINT_NOT_FOUND = 0xc0000139;
/** The exit code of a shell script that wraps mongod, when mongod dies of SIGILL. */
const SHELL_SIGILL = 132;

export function needsSeries(series = 'in the version that made it'): string {
  return `The stored data needs MongoDB ${series}. Install that, and put its mongod on PATH or in MONGOD_PATH.`;
}

function isWrongVersion({ code }: Ending, output: string): boolean {
  const unreadableFiles = /too recent to start up|WiredTiger under any compatibility version/;
  return code === WRONG_VERSION || unreadableFiles.test(output);
}

function dataSeriesIn(output: string): string | undefined {
  return /featureCompatibilityVersion\\", version: \\"([\d.]+)/.exec(output)?.[1];
}

function adviceFor(ending: Ending, output: string): string | undefined {
  const { code, signal } = ending;
  if (signal === 'SIGILL' || code === SHELL_SIGILL || code === WINDOWS_ILLEGAL_INSTRUCTION) {
    return (
      'This processor lacks instructions that MongoDB needs: AVX on x86-64, or ARMv8.2-A on Arm, which a Raspberry Pi 4 does not have. ' +
      'In a virtual machine, choose the host’s own processor type. Otherwise set MONGODB_URI to a replica set on another machine.'
    );
  }
  if (code === WINDOWS_DLL_NOT_FOUND || code === WINDOWS_ENTRY_POINT_NOT_FOUND) {
    return 'A DLL is missing or too old. Install the latest Microsoft Visual C++ Redistributable (vc_redist.x64.exe), on Windows 10 or later.';
  }
  if (/loading shared librar|Library not loaded|version `.+' not found/.test(output)) {
    return 'A shared library is missing or too old. Install the package that holds it, or a MongoDB built for this system.';
  }
  if (typeof code === 'string') {
    return 'It is damaged, or was built for another kind of system. Install a MongoDB built for this one.';
  }
  if (output.includes('SERVER-121912')) {
    return 'This MongoDB does not run on this Linux kernel with this C library. Use glibc 2.35 or later, or a kernel before 6.19.';
  }
  if (isWrongVersion(ending, output)) return needsSeries(dataSeriesIn(output));
  if (signal === 'SIGKILL') return 'The system may have run out of memory. Free some, or add swap.';
  return undefined;
}

function describe({ code, signal }: Ending): string {
  if (signal) return `was ended by ${signal}`;
  if (typeof code !== 'number') return `could not be started (${String(code)})`;
  // Windows' own codes are known by their hexadecimal form.
  return `ended with exit code ${code}${code > 255 ? ` (0x${code.toString(16).toUpperCase()})` : ''}`;
}

/** A mongod that ended before it served: how it ended, what it said, and what to do. */
export class MongodFailure extends Error {
  readonly isWrongVersion: boolean;
  /** The MongoDB release series (such as `8.0`) of the data that it refused, if it named one. */
  readonly dataSeries: string | undefined;

  constructor(program: string, ending: Ending, output: string, logFile?: string) {
    const lines = output.trim().split('\n');
    const said = lines.find((line) => /"s":"[EF]"/.test(line)) ?? lines.at(-1);
    super(
      [
        `${program} ${describe(ending)}.`,
        adviceFor(ending, output),
        said && `${logFile ? `From ${logFile}` : 'It said'}: ${said}`,
      ]
        .filter(Boolean)
        .join('\n  '),
    );
    this.isWrongVersion = isWrongVersion(ending, output);
    this.dataSeries = dataSeriesIn(output);
  }
}
