import { beforeAll, describe, expect, it, vi } from 'vitest';
import { SearchTaskModel } from '@api/db/models/search-task';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { signedInMembers } from '@api/testing/members';
import { createPrivateThread, membershipPath } from '@api/testing/private-sections';
import { profile } from '@api/testing/profile';

const forum = withForum();

/** An admin keeps these by hand, or a job empties them, so they stay small and are read whole. */
const SMALL = ['sections', 'advertisements', 'searchtasks'];
/** Read at any moment, and by no request. */
const BACKGROUND = ['presence', 'system.profile'];
const SIZE = 12;

let reader, outsider, thread;

beforeAll(async () => {
  // A member who seems to have just written elsewhere is never served from the cache.
  reader = await forum.member(undefined, { isAdmin: true, wroteAt: Number.MAX_SAFE_INTEGER });
  outsider = await forum.member(undefined, { isModerator: true, wroteAt: Number.MAX_SAFE_INTEGER });
  thread = await createPost(reader, { tags: ['shared'] });
  await ok(outsider.put(`/api/posts/${thread.id}/watch`));
  for (const [n, member] of (await signedInMembers(forum, SIZE)).entries()) {
    const post = await createPost(member, { isQuestion: true, tags: ['shared', `own${n}`] });
    const { id } = await createReply(member, thread);
    await ok(member.post(`/api/comments/${id}/flag`, { reason: 'Spam' }));
    await ok(reader.put(`/api/posts/${post.id}/pin`));
    const asked = await createPost(reader, { isQuestion: true, tags: ['shared'] });
    await ok(reader.post(`/api/comments/${(await createReply(member, asked)).id}/solution`));
    const solved = await createPost(member, { isQuestion: true });
    await ok(member.post(`/api/comments/${(await createReply(reader, solved)).id}/solution`));
    await ok(reader.delete(`/api/posts/${(await createPost(member)).id}`));
  }
  // So that no page that is read is the last, which also looks for held replies.
  await createReply(reader, thread);
  await ok(reader.put('/api/settings', { newcomerReview: 'all' }));
  const newcomer = await forum.member();
  for (let n = 0; n < SIZE / 2; n++)
    await Promise.all([createPost(newcomer), createReply(newcomer, thread)]);
  // The newest in every list, and hidden from the outsider.
  const { group, post } = await createPrivateThread(reader, outsider, { tags: ['shared'] });
  await ok(outsider.post(`/api/posts/${post.id}/flag`, { reason: 'Spam' }));
  await ok(reader.put(`/api/posts/${post.id}/pin`));
  await ok(reader.delete(membershipPath(group, outsider)));
  await vi.waitUntil(async () => !(await SearchTaskModel.exists({})), 30_000);
  // The profiler cannot tell a job's reads from a request's.
  await forum.restart({}, []);
});

/** The reads that MongoDB's own profiler saw during one request. */
async function readsOf(client, path) {
  const { result: items, operations } = await profile(() => ok(client.get(path)));
  const queries = operations
    .filter(({ planSummary }) => planSummary)
    .map(({ command, planSummary, hasSortStage }) => ({
      on: command.find ?? command.aggregate ?? command.distinct,
      planSummary,
      hasSortStage,
    }))
    .filter(({ on }) => on && !BACKGROUND.includes(on));
  return { items, queries };
}

const SORTED_BY_INDEX = [
  ...['latest', 'newest', 'popular', 'mostViews', 'mostReplies'].map(
    (sort) => `/api/posts?sortBy=${sort}`,
  ),
  '/api/posts?unanswered=true',
  '/api/posts?noReplies=true',
  '/api/posts/THREAD/comments?',
  '/api/notifications?',
];
const OTHER_LISTS = [
  `/api/posts?sectionId=${SECTION.ignition}`,
  `/api/posts?sectionId=${SECTION.perspective}&sortBy=popular`,
  '/api/posts?tag=shared',
  '/api/posts?search=pump',
  '/api/users/READER/posts?',
  '/api/users/READER/comments?',
  '/api/users/READER/comments?accepted=true',
  '/api/solvers?',
  '/api/tags?search=own',
  '/api/users?search=engineer',
  '/api/flags?',
  '/api/review?',
  '/api/admin/members?',
  '/api/admin/deleted-posts?',
  '/api/admin/log?',
];

describe.each([...SORTED_BY_INDEX, ...OTHER_LISTS])('%s', (template) => {
  it.each(['sees all', 'has a section hidden'])(
    'uses indexes, and no more queries for a longer page, for a reader who %s',
    async (sight) => {
      const client = sight === 'sees all' ? reader : outsider;
      const path = template.replace('THREAD', thread.id).replace('READER', reader.user.id);
      const short = await readsOf(client, `${path}&limit=2`);
      const long = await readsOf(client, `${path}&limit=${SIZE}`);

      expect([short.items.length, long.items.length]).toEqual([2, SIZE]);
      expect(short.queries.length).toBeGreaterThan(2);
      expect(long.queries.length).toBe(short.queries.length);
      const large = long.queries.filter(({ on }) => !SMALL.includes(on));
      expect(large.filter(({ planSummary }) => planSummary.includes('COLLSCAN'))).toEqual([]);
      if (SORTED_BY_INDEX.includes(template))
        expect(large.filter(({ hasSortStage }) => hasSortStage)).toEqual([]);
    },
  );
});
