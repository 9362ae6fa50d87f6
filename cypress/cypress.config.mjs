import { defineConfig } from 'cypress';

/** Runs in Node, so it neither sends nor changes the browser's cookies. */
async function request({ url, method, headers, body }) {
  const response = await fetch(url, { method, headers, body, redirect: 'manual' });
  const text = await response.text();
  const isJson = text !== '' && response.headers.get('content-type')?.includes('json');
  const cookies = response.headers.getSetCookie().map((line) => line.split(';')[0]);
  return {
    status: response.status,
    body: isJson ? JSON.parse(text) : text,
    cookie: cookies.join('; '),
  };
}

// `npm run test:e2e` starts the forum and supplies its address.
export default defineConfig({
  e2e: {
    specPattern: 'e2e/**/*.cy.ts',
    supportFile: 'support/e2e.ts',
    setupNodeEvents(on) {
      on('task', { request });
    },
  },
  fixturesFolder: 'fixtures',
  screenshotsFolder: 'screenshots',
  downloadsFolder: 'downloads',
  viewportWidth: 1440,
  viewportHeight: 900,
  scrollBehavior: 'center',
  defaultCommandTimeout: 15_000,
  requestTimeout: 15_000,
  // Cypress drops a page's content policy unless told to keep the parts that it can work under.
  experimentalCspAllowList: true,
});
