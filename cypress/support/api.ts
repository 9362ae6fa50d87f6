/** Whoever a request is made as. `null` is a guest. */
export type Actor = { cookie: string } | null;

interface Answer<T> {
  status: number;
  body: T;
  cookie: string;
}

/** One request from outside the browser, which must succeed. */
export function send<T>(actor: Actor, method: string, path: string, body?: unknown) {
  const request = {
    url: new URL(path, Cypress.config('baseUrl')).href,
    method,
    headers: { cookie: actor?.cookie ?? '', 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  return cy.task<Answer<T>>('request', request, { log: false }).then((answer) => {
    if (answer.status < 400) return answer;
    throw new Error(`${method} ${path} answered ${answer.status}: ${JSON.stringify(answer.body)}`);
  });
}

export const apiCommands = {
  /** Calls the API as someone else, leaving the browser's session alone, and yields the body. */
  api<T>(actor: Actor, method: string, path: string, body?: unknown) {
    Cypress.log({ name: 'api', message: `${method} ${path}` });
    return send<T>(actor, method, path, body).then((answer) =>
      cy.wrap(answer.body, { log: false }),
    );
  },
};
