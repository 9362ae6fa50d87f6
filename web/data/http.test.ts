// @vitest-environment node
import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { messageOf } from './api-error';
import { http } from './http';

vi.mock('./health', () => ({ checkHealth: vi.fn() }));
vi.mock('./random', () => ({ jittered: () => 0 }));

let answers, requests, url;
const server = createServer((request, response) => {
  requests.push(request);
  const [status, body, headers] = answers.shift();
  if (status === 'hang up') request.socket.destroy();
  else response.writeHead(status, headers).end(body);
});

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url = `http://127.0.0.1:${server.address().port}/api/posts`;
  vi.stubGlobal('location', new URL(url));
});
beforeEach(() => {
  requests = [];
});
afterAll(() => server.close());

const failureOf = (request) => request.then(expect.unreachable, (error) => error);

it('leaves empty values out of a query, and reads the paging headers', async () => {
  const Link = '<http://inner-name:3000/api/posts?cursor=abc>; rel="next"';
  answers = [[200, '[{"id":1}]', { 'X-Total-Count': '41', Link }]];
  const page = await http.getPage(url, {
    query: { search: 'a&b', tag: '', sort: null, offset: 0 },
  });
  expect(requests[0].url).toBe('/api/posts?search=a%26b&offset=0');
  expect(page).toEqual({ items: [{ id: 1 }], total: 41, next: '/api/posts?cursor=abc' });
});

it('rides out a restart with the same idempotency key', async () => {
  answers = [['hang up'], [502, 'Bad Gateway'], [503, 'no available server'], [201, '{"id":7}']];
  expect(await http.post(url, { body: {}, idempotencyKey: 'k' })).toEqual({ id: 7 });
  expect(requests.map(({ headers }) => headers['idempotency-key'])).toEqual(['k', 'k', 'k', 'k']);
});

it('never repeats a write that could be doubled', async () => {
  answers = [[502, '<html>Bad Gateway</html>']];
  const error = await failureOf(http.post(url));
  expect(requests).toHaveLength(1);
  expect(messageOf(error, 'Failed')).toBe('Failed. The forum cannot be reached; try again soon.');
});

it('gives up on a read after a few tries', async () => {
  answers = Array(4).fill([504, '']);
  expect((await failureOf(http.get(url))).message).toBe('504: Gateway Timeout');
  expect(requests).toHaveLength(4);
});

it.each([429, 503])("shows the server's own words for a %i, at once", async (status) => {
  answers = [[status, '{"message":"Try again in 20 seconds"}']];
  expect(messageOf(await failureOf(http.get(url)), 'Failed')).toBe('Try again in 20 seconds');
  expect(requests).toHaveLength(1);
});
