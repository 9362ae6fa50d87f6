import { afterEach, expect, test } from 'vitest';
import { NotificationModel } from '@api/db/models/notification';
import { PostModel } from '@api/db/models/post';
import { ok } from '@api/testing/client';
import { createReply } from '@api/testing/content';
import { PASSWORD, withForum } from '@api/testing/forum';
import { watch } from '@api/testing/watcher';
import { checkForum } from '../check/actions';
import { importForum } from './actions';
import { openStackExchangeDump } from './stackexchange/reader';
import { tableXml, writeDump } from './testing';

const forum = withForum();
afterEach(async () => expect(await checkForum()).toBe(0));

const SILENT = { advance() {}, finish() {} };

/** Rows of a sample site. Each test takes another year, which makes it another site. */
function site(year) {
  const on = (day) => ({ CreationDate: `${year}-01-0${day}T12:00:00.000` });
  return {
    question: (Id, more) => ({
      Id,
      PostTypeId: 1,
      Title: `Sample ${year}`,
      Body: '<p>Why?</p>',
      ...on(1),
      ...more,
    }),
    answer: (Id, ParentId, day, more) => ({
      Id,
      PostTypeId: 2,
      ParentId,
      Body: `<p>Answer ${Id}</p>`,
      ...on(day),
      ...more,
    }),
    comment: (Id, PostId, day, more) => ({
      Id,
      PostId,
      Text: `Comment ${Id}`,
      ...on(day),
      ...more,
    }),
    user: (Id, DisplayName) => ({ Id, DisplayName, ...on(1) }),
  };
}

async function run(tables, options = {}) {
  const files = Object.entries(tables).map(([name, rows]) => [
    `${name}.xml`,
    typeof rows === 'string' ? rows : tableXml(name, rows),
  ]);
  const source = await openStackExchangeDump(await writeDump(Object.fromEntries(files)));
  return importForum(source, { sectionName: 'Archive', startProgress: () => SILENT, ...options });
}

async function threadOf(year) {
  const [post] = await ok(forum.guest().get(`/api/posts?search=Sample+${year}`));
  return { post, replies: await ok(forum.guest().get(`/api/posts/${post.id}/comments`)) };
}

test('a question arrives with its answers, comments, counts and credit', async () => {
  const { question, answer, comment, user } = site(2011);
  const member = await forum.member('Sample_Asker');
  const watcher = await watch(member);
  const asked = {
    AcceptedAnswerId: 3,
    Score: 5,
    ViewCount: 80,
    Tags: '<pid><tuning>',
    OwnerUserId: 7,
  };
  const summary = await run({
    posts: [
      question(1, asked),
      answer(2, 1, 2, { Score: -3, OwnerDisplayName: 'Gone' }),
      answer(3, 1, 5, {
        Score: 2,
        OwnerUserId: 8,
        Body: '<p onclick="x()">@Sample_Asker detune</p>',
      }),
      { ...question(4), PostTypeId: 5 },
    ],
    comments: [comment(1, 3, 6, { UserId: 7 }), comment(2, 1, 3)],
    users: [user(7, 'Sample Asker'), user(9, 'Wrote nothing')],
  });
  expect(summary).toMatchObject({ posts: 1, replies: 4, solutions: 1, members: 4, skipped: 0 });

  const { post, replies } = await threadOf(2011);
  expect(post).toMatchObject({
    createdAt: '2011-01-01T12:00:00.000Z',
    lastActivityAt: '2011-01-06T12:00:00.000Z',
    section: { name: 'Archive' },
    author: { username: 'Sample_Asker-2' },
    tags: [{ name: 'pid' }, { name: 'tuning' }],
    credit: { authorName: 'Sample Asker', licence: 'CC BY-SA 2.5' },
    likesCount: 5,
    viewsCount: 80,
    acceptedCommentId: replies[2].id,
  });
  expect(replies).toMatchObject([
    { content: '<p>Answer 2</p>', likesCount: 0, author: { username: 'Gone' } },
    { content: '<p>Comment 2</p>', parentId: null, author: { username: 'Unknown_author' } },
    { content: '<p>@Sample_Asker detune</p>', isAccepted: true, author: { username: 'user8' } },
    { content: '<p>Comment 1</p>', parentId: replies[2].id },
  ]);
  expect(await ok(member.get('/api/posts?search=detune+asker'))).toMatchObject([{ id: post.id }]);

  await expect.poll(() => watcher.events.filter(({ name }) => name === 'resync')).toHaveLength(1);
  expect(await NotificationModel.countDocuments()).toBe(0);
  expect(await ok(member.post(`/api/posts/${post.id}/like`))).toMatchObject({ likesCount: 6 });
  const signIn = await forum
    .guest()
    .post('/api/auth/login', { username: 'user8', password: PASSWORD });
  expect(signIn.status).toBe(401);
});

test('an author keeps a Chinese name of two characters', async () => {
  const { question, user } = site(2001);
  await run({ posts: [question(1, { OwnerUserId: 7 })], users: [user(7, '王工')] });
  expect((await threadOf(2001)).post.author.username).toBe('王工');
});

test('a second run adds only what is new, and leaves what members did', async () => {
  const { question, answer, comment } = site(2012);
  const posts = [question(1), answer(2, 1, 2), answer(3, 1, 3)];
  await run({ posts }, { sectionName: 'scripting' });
  const admin = await forum.admin();
  const before = await threadOf(2012);
  await ok(admin.delete(`/api/comments/${before.replies[0].id}`));
  await createReply(admin, before.post, { content: '<p>Ours</p>' });

  expect(await run({ posts })).toMatchObject({ posts: 0, replies: 0, members: 0, alreadyThere: 3 });
  expect(await run({ posts, comments: [comment(1, 3, 4)] })).toMatchObject({ replies: 1 });
  const { post, replies } = await threadOf(2012);
  expect(post.section.name).toBe('Scripting');
  expect(replies.map(({ content }) => content.slice(3, -4))).toEqual([
    'Answer 3',
    'Ours',
    'Comment 1',
  ]);
});

test('after an interruption the forum is whole, and the next run finishes', async () => {
  const { question, answer } = site(2013);
  const answers = Array.from({ length: 130 }, (_, at) => answer(at + 2, 1, at < 129 ? 2 : 3));
  const posts = [question(1, { AcceptedAnswerId: 131 }), ...answers];
  const stopping = { ...SILENT, advance: () => expect.unreachable('stopped') };
  const startProgress = (label) => (label === 'Replies' ? stopping : SILENT);

  await expect(run({ posts }, { startProgress })).rejects.toThrow('stopped');
  expect(await checkForum()).toBe(0);
  expect(await run({ posts })).toMatchObject({ posts: 0, replies: 30, solutions: 1 });
  expect((await threadOf(2013)).post).toMatchObject({ repliesCount: 130, hasAcceptedAnswer: true });
});

test('what cannot be placed is reported, and the rest is imported', async () => {
  const { question, answer, comment } = site(2014);
  const summary = await run({
    posts: [
      question(1),
      answer(2, 1, 5),
      answer(3, 99, 2),
      answer(4, 1, 2, { Body: 'x'.repeat(200_001) }),
    ],
    comments: [comment(1, 2, 3)],
  });
  expect(summary).toMatchObject({ posts: 1, replies: 2, skipped: 2 });
  expect(summary.reasons).toEqual([
    expect.stringMatching(/^posts.xml, line 6: .*200,000/),
    expect.stringMatching(/^posts.xml, line 5: it answers no post/),
  ]);
});

test('the posts that Stack Exchange made up stay out, with their comments', async () => {
  const { question, answer, comment } = site(2009);
  const planted = { OwnerUserId: -1, CreationDate: '2025-06-01T01:00:00.100', Score: 1 };
  const madeUp = [
    question(1_000_000_001, { ...planted, Title: 'Made up' }),
    answer(1_000_000_010, undefined, 1, planted),
  ];
  const real = [question(1), answer(2, 1, 2, { OwnerUserId: -1 })];
  const comments = [comment(1, 1_000_000_001, 3), comment(2, 1_000_000_010, 3), comment(3, 2, 3)];
  const summary = await run({ posts: [...real, ...madeUp], comments });
  expect(summary).toMatchObject({ posts: 1, replies: 2, skipped: 4 });
  expect(summary.reasons).toEqual([
    expect.stringMatching(/^posts.xml, line 5: post 1000000001 was made up/),
    expect.stringMatching(/^posts.xml, line 6: post 1000000010 was made up/),
    expect.stringMatching(/^comments.xml, line 3: .*made-up post 1000000001/),
    expect.stringMatching(/^comments.xml, line 4: .*made-up post 1000000010/),
  ]);
  expect(await PostModel.exists({ title: 'Made up' })).toBeNull();
  // Nor do they decide which site a dump is from.
  expect(await run({ posts: [...madeUp, ...real] })).toMatchObject({ posts: 0, alreadyThere: 2 });
});

test('a broken file changes nothing', async () => {
  const dump = { posts: [site(2015).question(1)], comments: '<comments>\n<row' };
  await expect(run(dump)).rejects.toThrow('comments.xml, line 2');
  expect(await PostModel.exists({ title: 'Sample 2015' })).toBeNull();
});
