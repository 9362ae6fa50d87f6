import { expect, it } from 'vitest';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { signedInMembers } from '@api/testing/members';

const forum = withForum();

const linesOf = (member, query = '') => ok(member.get(`/api/notifications/lines${query}`));
const readLine = (member, { id }) => member.put(`/api/notifications/${id}/read-line`);
const handle = ({ user }) => `@${user.username}`;

async function asked() {
  const [asker, ...others] = await signedInMembers(forum, 5);
  return { asker, others, post: await createPost(asker, { title: 'Pump' }) };
}

it('shows a lone notification as the released list does', async () => {
  const { asker, others, post } = await asked();
  await createReply(others[0], post);
  await ok(others[0].put(`/api/posts/${post.id}/like`));
  const released = await ok(asker.get('/api/notifications'));
  expect(await linesOf(asker)).toEqual(released.map((each) => ({ ...each, count: 1 })));
});

it('makes one line of a thread’s replies, which opens at the first unread one', async () => {
  const { asker, others, post } = await asked();
  const replies = [];
  for (const member of [others[0], ...others]) replies.push(await createReply(member, post));
  const mention = await createReply(others[0], post, { content: `<p>${handle(asker)}</p>` });
  await ok(asker.put(`/api/posts/${post.id}/read`, { position: 1 }));

  const lines = await linesOf(asker);
  expect(lines).toMatchObject([
    { type: 'mention', commentId: mention.id, count: 1 },
    {
      title: '4 new replies',
      message: `${handle(others[3])} and 3 others replied in “Pump”`,
      commentId: replies[1].id,
      isRead: false,
    },
  ]);

  expect(await ok(readLine(asker, lines[1]))).toEqual({ count: 1 });
  expect((await linesOf(asker))[1]).toMatchObject({ title: '5 replies', isRead: true });
});

it('leaves unread what came after the line was shown, and is its member’s alone', async () => {
  const { asker, others, post } = await asked();
  for (const member of others) await createReply(member, post);
  const [line] = await linesOf(asker);
  const late = await createReply(others[0], post);

  expect((await readLine(others[0], line)).status).toBe(404);
  await ok(readLine(asker, line));
  expect(await linesOf(asker)).toMatchObject([
    { title: 'New reply', commentId: late.id, isRead: false },
  ]);
});

it('makes one line of a thread’s likes, and says what was liked', async () => {
  const { asker, others, post } = await asked();
  for (const member of others.slice(0, 2)) await ok(member.put(`/api/posts/${post.id}/like`));
  const who = `${handle(others[1])} and ${handle(others[0])}`;
  expect(await linesOf(asker)).toMatchObject([
    { title: '2 new likes', message: `${who} liked your post “Pump”` },
  ]);

  await ok(others[1].put(`/api/comments/${(await createReply(asker, post)).id}/like`));
  expect(await linesOf(asker)).toMatchObject([
    { title: '3 new likes', message: `${who} liked your post and reply in “Pump”` },
  ]);
});

it('counts all of a flood, and pages past it to other threads', async () => {
  const { asker, others, post } = await asked();
  const quiet = await createPost(asker);
  await createReply(others[0], quiet);
  await Promise.all(Array.from({ length: 150 }, (_, n) => createReply(others[n % 4], post)));

  const { body, headers } = await asker.get('/api/notifications/lines?limit=1');
  expect(body).toMatchObject([{ title: '150 new replies', count: 150 }]);
  expect(headers.get('x-total-count')).toBe('2');
  const last = await asker.get(/<(.*)>/.exec(headers.get('link'))[1]);
  expect([last.body[0].postId, last.headers.get('link')]).toEqual([quiet.id, null]);
  expect(await ok(readLine(asker, body[0]))).toEqual({ count: 1 });
});
