import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { config } from '@api/config/config';
import { ROUTES } from '@api/routes';
import { createPost, createReply } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { signedInMembers } from '@api/testing/members';
import { Server } from '../harness/server';

// The requests go to a real process with a small heap, which input that balloons would kill.
const HEAP_MB = 192;

const forum = withForum();
let server, site;

beforeAll(async () => {
  const { dataDir, mongodbUri, sessionSecret } = config();
  const env = {
    MONGODB_URI: mongodbUri,
    SESSION_SECRET: sessionSecret,
    NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}`,
  };
  server = await Server.start({ cwd: dataDir, env });
  site = { url: server.url, checkAnswer: forum.checkAnswer };
});
afterAll(() => server.stop());

const oddText = fc.oneof(
  fc.string({ unit: 'binary', minLength: 1 }),
  fc.constantFrom(
    '\0',
    'a\0b',
    '\ud800',
    '\u202eevil',
    '$where',
    '$ne',
    '.*(',
    '\\',
    '"',
    '%',
    'ﷺ'.repeat(30),
    '__proto__',
    '<p>a</p>',
    'a\r\nb: c',
  ),
);
const wrongType = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(
    { $ne: null },
    { $gt: '' },
    { toString: 1 },
    [[]],
    [{ $ne: 1 }],
    -1,
    0,
    1.5,
    2 ** 53,
    1e308,
    null,
  ),
);

/** Mostly values that get past the field's own check, so that they reach the code behind it. */
function valuesFor(field, ids) {
  const limit = field.tests.find(({ name }) => name === 'max')?.params.max ?? 100;
  const sizes = fc.constantFrom(limit, limit + 1);
  const fitting = {
    string: () =>
      field.oneOf.length > 0
        ? fc.constantFrom(...field.oneOf)
        : fc.oneof(
            oddText,
            oddText,
            sizes.map((size) => 'x'.repeat(size)),
          ),
    number: () => fc.oneof(fc.constantFrom(...ids), sizes),
    boolean: () => fc.boolean(),
    array: () =>
      fc.oneof(
        fc.array(valuesFor(field.innerType, ids), { maxLength: 3 }),
        sizes.map((size) => Array(size).fill('x')),
      ),
  }[field.type];
  return fitting
    ? fc.oneof({ arbitrary: fitting(), weight: 5 }, { arbitrary: wrongType, weight: 1 })
    : wrongType;
}

function inputFor(schema, ids) {
  const fields = Object.entries(schema?.describe().fields ?? {});
  const values = fields.map(([name, field]) => [
    name,
    field.optional
      ? fc.option(valuesFor(field, ids), { nil: undefined, freq: 2 })
      : valuesFor(field, ids),
  ]);
  return fc.record({ ...Object.fromEntries(values), constructor: fc.constantFrom(undefined, 'x') });
}

function inUrl(value) {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return encodeURIComponent(text.toWellFormed());
}

const TAKING_INPUT = ROUTES.filter(({ params, query, body }) => params || query || body);

it.each(TAKING_INPUT)('$method $path never fails on bad input', async (route) => {
  const [admin, other] = await signedInMembers(site, 2, { isAdmin: true });
  const post = await createPost(admin, {
    sectionId: (await admin.post('/api/sections', { name: 'Spare' })).body.id,
  });
  const reply = await createReply(other, post);
  const own = {
    posts: post.id,
    comments: reply.id,
    users: other.user.id,
    sections: post.sectionId,
  };
  const ids = [own[route.path.split('/')[2]] ?? 1, post.sectionId];
  const request = fc.record({
    params: inputFor(route.params, ids),
    query: inputFor(route.query, ids),
    body: route.body
      ? fc.oneof(
          { arbitrary: inputFor(route.body, ids), weight: 9 },
          { arbitrary: wrongType, weight: 1 },
        )
      : fc.constant(undefined),
  });

  await fc.assert(
    fc.asyncProperty(request, async ({ params, query, body }) => {
      const path = route.path.replace(/:(\w+)/g, (_match, name) => inUrl(params[name]));
      const search = Object.entries(query).flatMap(([name, value]) =>
        value === undefined ? [] : `${name}=${inUrl(value)}`,
      );
      const answer = await admin.request(route.method, `${path}?${search.join('&')}`, body);
      expect(answer.status, server.output().slice(-1500)).toBeLessThan(500);
    }),
    { seed: 2024, numRuns: route.query || route.body ? 25 : 8, endOnFailure: true },
  );
});

it.each([
  ['a body of 30 MB', () => ({ content: 'x'.repeat(30 * 2 ** 20) }), 413],
  ['half a million tags', () => ({ tags: Array(500_000).fill(1) }), 400],
  ['HTML nested 30,000 deep', () => ({ content: '<b>'.repeat(30_000) }), 400],
  [
    '100,000 unknown fields',
    () => Object.fromEntries(Array.from({ length: 100_000 }, (_, n) => [`k${n}`, n])),
    201,
  ],
])('copes with %s, ten times at once', async (_name, make, status) => {
  const [member] = await signedInMembers(site, 1);
  const body = { title: 'T', content: 'x', sectionId: 2, ...make() };
  const answers = await Promise.all(
    Array.from({ length: 10 }, () => member.post('/api/posts', body)),
  );
  expect(answers.map((answer) => answer.status)).toEqual(Array(10).fill(status));
  expect((await member.get('/api/health')).status).toBe(200);
});
