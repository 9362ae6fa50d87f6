import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildServer } from '../lib/build.js';
import { ROOT } from '../lib/run.js';

/** Changes to api/db/transaction.ts. They are made in a throwaway build, never in the product. */
const SERVER_EDITS: Record<string, [RegExp, string]> = {
  // The records and their event are written one by one.
  transactions: [/mongoose\.connection\.transaction\(/, '((work) => work({}))('],
  // One event in fifty is not stored.
  events: [/await EventModel\.insertMany\(/, 'if (Math.random() > 0.02) $&'],
};

/** Ways to break the mechanism on purpose. The last two are done to the clients. */
export const SABOTAGES = [...Object.keys(SERVER_EDITS), 'keys', 'catch-up'];

/** Builds the broken server and gives its path, if this sabotage is one of the server. */
export async function buildSabotagedServer(sabotage = ''): Promise<string | undefined> {
  const edit = SERVER_EDITS[sabotage];
  if (!edit) return undefined;
  const source = await readFile(join(ROOT, 'api', 'db', 'transaction.ts'), 'utf8');
  const contents = source.replace(...edit);
  if (contents === source) throw new Error(`The sabotage "${sabotage}" no longer fits the source`);

  const outfile = join(ROOT, '.cache', 'faults', `${sabotage}.js`);
  await buildServer(outfile, [
    {
      name: 'sabotage',
      setup: (build) =>
        build.onLoad({ filter: /db.transaction\.ts$/ }, () => ({ contents, loader: 'ts' })),
    },
  ]);
  return outfile;
}
