import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Zones for `import-x/no-restricted-paths`: a folder may import only those listed before it.
 * A folder that is not listed stops the linter, so a new one cannot escape the order.
 *
 * @param {string} parent
 * @param {string[]} order The folders in `parent`, from the bottom up.
 * @returns {{ target: string, from: string[], message: string }[]}
 */
export function zonesInOrder(parent, order) {
  const folders = readdirSync(parent, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules')
    .map((entry) => entry.name);
  const unlisted = folders.filter((name) => !order.includes(name));
  const gone = order.filter((name) => !folders.includes(name));
  if (unlisted.length > 0) {
    throw new Error(`Give ${unlisted.join(', ')} in ${parent} a place in scripts/lint.`);
  }
  if (gone.length > 0) throw new Error(`${parent} has no folder ${gone.join(', ')}.`);

  return order.slice(0, -1).map((name, index) => ({
    target: join(parent, name),
    from: order.slice(index + 1).map((above) => join(parent, above)),
    message: `${name} may import only the folders that come before it in scripts/lint.`,
  }));
}
