// The `setpoint` command in a checkout: installs and builds what is stale, then runs the build.
import { pathToFileURL } from 'node:url';
import { buildIfStale, SERVER_BUNDLE } from './lib/build.js';
import { installIfStale } from './lib/install.js';

// Other commands may run beside a forum, and must not replace the pages that it is serving.
await buildIfStale(process.argv[2] === 'start' ? ['api', 'web'] : ['api']);
installIfStale({ needsDevTools: false });
await import(pathToFileURL(SERVER_BUNDLE).href);
