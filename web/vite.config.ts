import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { precompress } from './build/precompress.ts';
import { sizeBudget } from './build/size-budget.ts';

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

// The Host header passes through unchanged, so the server sees writes as coming from its own site.
const server = { target: `http://127.0.0.1:${process.env.PORT ?? 3000}`, ws: true };

export default defineConfig({
  root: pathOf('.'),
  cacheDir: pathOf('../.cache/vite'),
  plugins: [react(), tailwindcss(), sizeBudget({ maxGzippedBytes: 200_000 }), precompress()],
  resolve: { alias: { '@common': pathOf('../common'), '@web': pathOf('.') } },
  build: {
    outDir: pathOf('../dist/web'),
    emptyOutDir: true,
    // The content policy allows no data: fonts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The size budget is the limit that counts.
    chunkSizeWarningLimit: Infinity,
  },
  server: { proxy: { '/api/': server, '/objects/': server, '/socket.io': server } },
});
