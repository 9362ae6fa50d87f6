import { beforeAll, describe, expect, test } from 'vitest';
import { PostModel } from '@api/db/models/post';
import { createPost } from '@api/testing/content';
import { withForum } from '@api/testing/forum';

const forum = withForum();
const TIMES = [
  '2024-02-28T23:59:59.999Z',
  '2024-02-29T00:00:00.000Z',
  '2024-02-29T23:59:59.999Z',
  '2024-03-01T00:00:00.000Z',
];

beforeAll(async () => {
  const author = await forum.member();
  for (const createdAt of TIMES) {
    const { id } = await createPost(author, { tags: ['pumps'] });
    await PostModel.updateOne({ _id: id }, { createdAt });
  }
});

describe.each(['', 'tag=pumps', 'search=pump', 'search=pump -valve'])('the list ?%s', (list) => {
  const ask = (days) => forum.guest().get(`/api/posts?sortBy=newest&${days}&${list}`);

  test.each([
    ['from=2024-02-29', TIMES.slice(1)],
    ['to=2024-02-29', TIMES.slice(0, 3)],
    ['from=2024-02-29&to=2024-02-29', TIMES.slice(1, 3)],
    ['from=0001-01-01&to=9999-12-31', TIMES],
    ['from=2024-03-02', []],
  ])('takes whole days in UTC: %s', async (days, times) => {
    const { body, headers } = await ask(days);
    expect(body.map(({ createdAt }) => createdAt)).toEqual(times.toReversed());
    expect(headers.get('X-Total-Count')).toBe(String(times.length));
  });

  test('refuses a day that does not exist', async () => {
    const { status, body } = await ask('to=2023-02-29');
    expect([status, body.errors]).toEqual([400, { to: expect.stringContaining('must be a date') }]);
  });
});
