import { buildIfStale } from './lib/build.js';

await buildIfStale();
