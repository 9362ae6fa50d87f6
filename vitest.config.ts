import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// Tests are outside tsconfig.json, so its `paths` do not reach them.
const alias = Object.fromEntries(
  ['api', 'common', 'web'].map((name) => [
    `@${name}`,
    fileURLToPath(new URL(name, import.meta.url)),
  ]),
);

const SERVICE_TESTS = '**/*.service.test.ts';
const BROWSER_TESTS = 'scripts/browser/**/*.browser.test.ts';
/** These replace a module, so they cannot share the loaded server with other files. */
const MOCKING_TESTS = 'api/**/*.mocking.test.ts';
const onDatabase = {
  globalSetup: 'api/testing/global-setup.ts',
  testTimeout: 60_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000 } },
};

export default defineConfig({
  resolve: { alias },
  test: {
    // Much of a test is waiting for MongoDB, so two cores carry two at once.
    maxWorkers: Math.min(availableParallelism(), 6),
    projects: [
      {
        extends: true,
        test: {
          name: 'common',
          include: ['common/**/*.test.ts'],
          isolate: false,
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'web',
          include: ['web/**/*.test.{ts,tsx}'],
          environment: 'jsdom',
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'api',
          include: ['{api,scripts}/**/*.test.ts'],
          exclude: [SERVICE_TESTS, BROWSER_TESTS, MOCKING_TESTS],
          // Loading the server anew for each file would take as long as most of them run.
          isolate: false,
          ...onDatabase,
        },
      },
      { extends: true, test: { name: 'api-mocking', include: [MOCKING_TESTS], ...onDatabase } },
      {
        extends: true,
        test: { name: 'services', include: [`{api,scripts}/${SERVICE_TESTS}`], ...onDatabase },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: [BROWSER_TESTS],
          ...onDatabase,
          testTimeout: 180_000,
          globalSetup: 'scripts/browser/support/global-setup.ts',
        },
      },
    ],
  },
});
