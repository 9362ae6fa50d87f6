import { describe, expect, it } from 'vitest';
import { countUnread } from '@common/unread';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { createPrivateThread, membershipPath } from '@api/testing/private-sections';
import { profile } from '@api/testing/profile';

const forum = withForum();

/** The ids in a list, whose total must agree with them. */
async function listed(client, query) {
  const { status, body, headers } = await client.get(`/api/posts?limit=100&${query}`);
  expect([status, headers.get('x-total-count')]).toEqual([200, String(body.length)]);
  return body.map(({ id }) => id);
}
const idsOf = (...posts) => posts.map(({ id }) => id);
const read = (member, { id }, position) => ok(member.put(`/api/posts/${id}/read`, { position }));
const unreadCount = async (member, query = '') =>
  (await ok(member.get(`/api/posts/unread/count?${query}`))).count;
const cast = () => Promise.all([forum.member(), forum.member()]);

describe('unread', () => {
  it('is the threads that were opened or are watched, with replies not yet seen', async () => {
    const [reader, writer] = await cast();
    const [opened, watched, finished, untouched, onlyBookmarked] = await Promise.all(
      [1, 2, 3, 4, 5].map(() => createPost(writer)),
    );
    await read(reader, opened, 0);
    await ok(reader.put(`/api/posts/${watched.id}/watch`));
    await ok(reader.put(`/api/posts/${onlyBookmarked.id}/bookmark`));
    expect(await listed(reader, 'unread=true')).toEqual([]);

    for (const post of [opened, watched, finished, untouched, onlyBookmarked])
      await createReply(writer, post);
    await read(reader, finished, 1);
    expect(await listed(reader, 'unread=true')).toEqual(idsOf(watched, opened));
    expect([await unreadCount(reader), await unreadCount(writer)]).toEqual([2, 0]);

    await read(reader, watched, 1);
    expect(await listed(reader, 'unread=true')).toEqual(idsOf(opened));
  });

  it('counts no reply that is gone, wherever it stood', async () => {
    const [reader, writer] = await cast();
    const post = await createPost(reader);
    const replies = [];
    for (let n = 0; n < 4; n++) replies.push(await createReply(writer, post));
    await ok(reader.post(`/api/posts/${post.id}/read`, { positions: [3] }));
    const unread = async () => (await ok(reader.get('/api/posts?unread=true'))).map(countUnread);

    expect(await unread()).toEqual([3]);
    for (const [at, left] of [
      [0, [2]],
      [3, [1]],
      [1, []],
    ]) {
      await ok(writer.delete(`/api/comments/${replies[at].id}`));
      expect(await unread()).toEqual(left);
    }
    await createReply(writer, post);
    expect(await unread()).toEqual([1]);
  });

  it('can be marked read, within a filter or whole, with its notifications', async () => {
    const [reader, writer] = await cast();
    const tagged = await createPost(reader, { tags: ['morning'] });
    const other = await createPost(reader, { sectionId: SECTION.inTouch });
    for (const post of [tagged, other]) await createReply(writer, post);
    const caughtUpAt = async () => (await ok(reader.get('/api/auth/user'))).caughtUpAt;
    const joined = await caughtUpAt();

    await ok(reader.put('/api/posts/unread/read-all?tag=morning'));
    expect(await listed(reader, 'unread=true')).toEqual(idsOf(other));
    expect(await ok(reader.get('/api/notifications/count'))).toEqual({ count: 1 });
    expect(await caughtUpAt()).toBe(joined);

    await ok(reader.put('/api/posts/unread/read-all'));
    expect(await unreadCount(reader)).toBe(0);
    expect((await caughtUpAt()) > joined).toBe(true);
    await createReply(writer, tagged);
    expect(await listed(reader, 'unread=true')).toEqual(idsOf(tagged));
  });
});

describe('every own list', () => {
  const LISTS = ['unread', 'watching', 'bookmarked', 'mine'];

  it.each(LISTS)('%s combines with section, tag, state, search and sort', async (list) => {
    const [member, writer] = await cast();
    const tag = `combined-${list}`;
    const liked = await createPost(member, {
      tags: [tag],
      title: 'Valve sticks',
      isQuestion: true,
    });
    const elsewhere = await createPost(member, { tags: [tag], sectionId: SECTION.inTouch });
    const plain = await createPost(member);
    await createPost(writer, { tags: [tag], title: 'Valve sticks', isQuestion: true });
    for (const post of [liked, elsewhere, plain]) {
      await createReply(writer, post);
      await ok(member.put(`/api/posts/${post.id}/bookmark`));
    }
    await ok(writer.put(`/api/posts/${liked.id}/like`));
    const among = (query) => listed(member, `${list}=true&${query}`);

    expect(await among('')).toEqual(idsOf(plain, elsewhere, liked));
    expect(await among('sortBy=popular')).toEqual(idsOf(liked, plain, elsewhere));
    expect(await among(`tag=${tag}&sortBy=newest`)).toEqual(idsOf(elsewhere, liked));
    expect(await among(`sectionId=${SECTION.ignition}`)).toEqual(idsOf(plain, liked));
    expect(await among('unanswered=true')).toEqual(idsOf(liked));
    expect(await among('search=valve')).toEqual(idsOf(liked));
    expect(await among('noReplies=true')).toEqual([]);
    await ok(member.delete(`/api/posts/${plain.id}/bookmark`));
    expect(await listed(member, 'watching=true&bookmarked=true')).toEqual(idsOf(elsewhere, liked));

    const { operations } = await profile(() => among(''));
    const plans = operations.filter(({ ns }) => /\.(posts|threadstates)$/.test(ns));
    expect(plans.length).toBeGreaterThan(1);
    expect(plans.filter(({ planSummary }) => planSummary?.includes('COLLSCAN'))).toEqual([]);
  });

  it.each(LISTS)('%s needs a member, and loses what they can no longer read', async (list) => {
    expect((await forum.guest().get(`/api/posts?${list}=true`)).status).toBe(401);
    const [member, admin] = [await forum.member(), await forum.admin()];
    const { group, section } = await createPrivateThread(admin, member);
    const post = await createPost(member, { sectionId: section.id });
    await createReply(admin, post);
    await ok(member.put(`/api/posts/${post.id}/bookmark`));
    expect(await listed(member, `${list}=true`)).toEqual(idsOf(post));
    await ok(admin.delete(membershipPath(group, member)));
    expect(await listed(member, `${list}=true`)).toEqual([]);
  });
});

it('shows a bookmark to its owner alone', async () => {
  const [owner, other] = await cast();
  const path = `/api/posts/${(await createPost(other)).id}`;
  for (let times = 0; times < 2; times++)
    expect(await ok(owner.put(`${path}/bookmark`))).toEqual({ isBookmarked: true });
  expect(await ok(owner.get(path))).toMatchObject({ isBookmarked: true, isWatching: false });
  expect(await ok(other.get(path))).toMatchObject({ isBookmarked: false });
});

it('names who replied last, and lists threads with no replies, as replies come and go', async () => {
  const [first, second] = await cast();
  const post = await createPost(first, { tags: ['waiting'] });
  const state = async () => [
    (await ok(forum.guest().get('/api/posts?tag=waiting')))[0].lastReplyAuthor,
    await listed(forum.guest(), 'tag=waiting&noReplies=true'),
  ];
  expect(await state()).toEqual([null, [post.id]]);
  const [one, two] = [await createReply(first, post), await createReply(second, post)];
  expect(await state()).toEqual([two.author, []]);
  await ok(second.delete(`/api/comments/${two.id}`));
  expect(await state()).toEqual([one.author, []]);
  await ok(first.delete(`/api/comments/${one.id}`));
  expect(await state()).toEqual([null, [post.id]]);
});
