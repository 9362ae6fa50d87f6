// Runs a development tool, such as `vitest run`, after installing the packages if they are stale.
import { installIfStale } from './lib/install.js';
import { binOf, runStep } from './lib/run.js';

const [tool = '', ...args] = process.argv.slice(2);

installIfStale();
runStep(process.execPath, [binOf(tool), ...args], { stdio: 'inherit' });
