import { gzipSync } from 'node:zlib';
import type { Plugin, Rollup } from 'vite';

function filesNeededBy(roots: Rollup.OutputChunk[], bundle: Rollup.OutputBundle): Set<string> {
  const needed = new Set(roots.map((chunk) => chunk.fileName));
  // The loop also visits the names that it adds, so it follows imports to any depth.
  for (const name of needed) {
    const file = bundle[name];
    if (file?.type !== 'chunk') continue;
    for (const next of [...file.imports, ...(file.viteMetadata?.importedCss ?? [])]) {
      needed.add(next);
    }
  }
  return needed;
}

function gzippedSize(file: Rollup.OutputBundle[string] | undefined): number {
  return file ? gzipSync(file.type === 'chunk' ? file.code : file.source).length : 0;
}

/** Fails the build when the first view of the feed needs more JavaScript and CSS than allowed. */
export function sizeBudget({ maxGzippedBytes }: { maxGzippedBytes: number }): Plugin {
  return {
    name: 'size-budget',
    apply: 'build',
    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const roots = chunks.filter((chunk) => chunk.isEntry);
      const files = [...filesNeededBy(roots, bundle)];
      const total = files.reduce((sum, name) => sum + gzippedSize(bundle[name]), 0);

      const report = `First view of the feed: ${(total / 1000).toFixed(1)} kB gzipped, of ${maxGzippedBytes / 1000} kB allowed`;
      if (total > maxGzippedBytes) this.error(report);
      this.info(report);
    },
  };
}
