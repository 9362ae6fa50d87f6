import { expect, it } from 'vitest';
import { feedPath, fitsView, parseFeedView, queryOf } from './feed-view';

it('reads back the view that it wrote into an address', () => {
  const view = { sectionId: 4, filter: 'solved', sortBy: 'popular', search: 'a&b #1+', page: 3 };
  const { search } = new URL(feedPath(view, { page: 3 }), 'http://forum.test');
  expect(parseFeedView(search)).toEqual(view);
});

it('ignores what makes no sense in an address', () => {
  const query = '?page=-1&sectionId=1e3&sortBy=constructor&filter=all&search=%20';
  expect(parseFeedView(query)).toEqual({ page: 1 });
});

it('returns to the first page on any other change, and encodes a tag', () => {
  expect(feedPath({ tag: 'I/O #2', page: 5 }, { sortBy: 'newest' })).toBe(
    '/tags/I%2FO%20%232?sortBy=newest',
  );
});

it('leaves the order of a search to relevance', () => {
  expect(queryOf({ search: 'pump', page: 1 }).sortBy).toBeUndefined();
  expect(queryOf({ filter: 'unanswered', page: 2 })).toEqual({
    unanswered: true,
    sortBy: 'latest',
    offset: 20,
  });
});

const question = {
  authorId: 7,
  createdAt: '2026-03-04T23:59:00.000Z',
  sectionId: 2,
  section: { id: 2, parentId: 1 },
  tags: [{ name: 'Modbus' }],
  isQuestion: true,
  hasAcceptedAnswer: false,
};

it.each([
  [{}, true],
  [{ sectionId: 1 }, true],
  [{ sectionId: 3 }, false],
  [{ tag: 'ＭＯＤＢＵＳ' }, true],
  [{ tag: 'OPC UA' }, false],
  [{ filter: 'unanswered' }, true],
  [{ filter: 'solved' }, false],
  [{ authorId: 7, from: '2026-03-04', to: '2026-03-04' }, true],
  [{ authorId: 8 }, false],
  [{ from: '2026-03-05' }, false],
  [{ to: '2026-03-03' }, false],
])('a new question fits the view %j: %s', (view, fits) => {
  expect(fitsView(question, { page: 1, ...view })).toBe(fits);
});
