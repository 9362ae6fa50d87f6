import type { Page } from 'puppeteer-core';

export interface Held {
  /** Resolves once a request is being held. */
  reached: Promise<void>;
  release: () => Promise<void>;
  /** The page gets a 500 instead, which it does not retry by itself. */
  lose: () => Promise<void>;
}

/**
 * Holds the page's next such request, before the forum gets it or once the forum has answered.
 * `*` in the path stands for anything.
 */
export async function holdNext(
  page: Page,
  stage: 'Request' | 'Response',
  call: `${string} /${string}`,
): Promise<Held> {
  const [method, path = ''] = call.split(' ');
  const session = await page.createCDPSession();
  let isTaken = false;
  const paused = new Promise<string>((resolve) => {
    session.on('Fetch.requestPaused', ({ requestId, request }) => {
      if (isTaken || request.method !== method) {
        // The page may have cancelled it, or closed.
        session.send('Fetch.continueRequest', { requestId }).catch(() => undefined);
        return;
      }
      isTaken = true;
      resolve(requestId);
    });
  });
  await session.send('Fetch.enable', {
    patterns: [{ urlPattern: `*${path}`, requestStage: stage }],
  });

  return {
    reached: paused.then(() => undefined),
    async release() {
      await paused;
      await session.send('Fetch.disable');
    },
    async lose() {
      await session.send('Fetch.fulfillRequest', {
        requestId: await paused,
        responseCode: 500,
        body: '',
      });
    },
  };
}
