import { beforeAll, expect, it } from 'vitest';
import { AdminActionModel } from '@api/db/models/admin-action';
import { CommentModel } from '@api/db/models/comment';
import { EventModel } from '@api/db/models/event';
import { PostModel } from '@api/db/models/post';
import { RevisionModel } from '@api/db/models/revision';
import { UploadModel } from '@api/db/models/upload';
import { checkForum } from '@api/features/check/actions';
import { uploadJobs } from '@api/features/uploads/jobs';
import { uploadPicture } from '@api/features/uploads/testing';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { watch } from '@api/testing/watcher';

const forum = withForum();
let author, reader, moderator, admin;

beforeAll(async () => {
  [author, reader] = [await forum.member(), await forum.member()];
  [moderator, admin] = [await forum.moderator(), await forum.admin()];
});

const p = (text) => `<p>${text}</p>`;
const pathOf = ({ id, postId }) => `/api/${postId ? 'comments' : 'posts'}/${id}`;
const edit = (member, writing, changes) => ok(member.put(pathOf(writing), changes));
const history = (member, writing, query = '') =>
  ok(member.get(`${pathOf(writing)}/revisions${query}`));
const textsOf = async (...asked) => (await history(...asked)).map(({ content }) => content);
const hide = (member, writing, which) => member.delete(`${pathOf(writing)}/revisions/${which}`);
const isStoredIn = async (model, word) => JSON.stringify(await model.find().lean()).includes(word);

it('keeps each new title or text, with who saved it and when, and nothing for other edits', async () => {
  const post = await createPost(author, { title: 'One', content: p('A') });
  const first = { number: 1, title: 'One', content: p('A'), editor: post.author };
  const unedited = [{ ...first, createdAt: post.createdAt, followsUnkeptEdits: false }];
  expect(await history(reader, post)).toMatchObject(unedited);
  await edit(moderator, post, { content: p('A'), sectionId: SECTION.inTouch, tags: ['moved'] });
  expect(await history(reader, post)).toMatchObject(unedited);

  const second = await edit(moderator, post, { title: 'Two' });
  const retagged = await edit(author, post, { tags: [] });
  const third = await edit(author, post, { content: p('B') });
  expect([second.isEditedByStaff, retagged.isEditedByStaff]).toEqual([true, true]);
  expect(third.isEditedByStaff).toBe(false);
  expect(await history(reader, post)).toMatchObject([
    ...unedited,
    { title: 'Two', content: p('A'), editor: { role: 'moderator' }, createdAt: second.editedAt },
    { number: 3, title: 'Two', content: p('B'), editor: post.author, createdAt: third.editedAt },
  ]);
});

it('says so when the history begins after an edit', async () => {
  const reply = await createReply(author, await createPost(author));
  const editedAt = new Date(Date.parse(reply.createdAt) + 1);
  await CommentModel.updateOne({ _id: reply.id }, { editedAt });
  const first = { createdAt: editedAt.toISOString(), followsUnkeptEdits: true };
  expect(await history(reader, reply)).toMatchObject([first]);
  await edit(author, reply, { content: p('Later') });
  const both = await history(reader, reply);
  expect(both).toMatchObject([first, { followsUnkeptEdits: false }]);
  expect(both[0]).not.toHaveProperty('title');
});

it('streams the longest texts, saved at once, and pages from either end', async () => {
  const long = (letter) => p(`${letter.repeat(9)} `.repeat(19_000).trim());
  const post = await createPost(author, { content: long('a') });
  await Promise.all(['b', 'c', 'd'].map((letter) => edit(author, post, { content: long(letter) })));
  const all = await reader.get(`${pathOf(post)}/revisions`);
  expect(all.body.map(({ content }) => content).sort()).toEqual(['a', 'b', 'c', 'd'].map(long));
  expect(all.headers.get('content-length')).toBeNull();

  async function page(query) {
    const { body, headers } = await reader.get(`${pathOf(post)}/revisions?${query}`);
    expect(headers.get('x-total-count')).toBe('4');
    return [body.map(({ number }) => number).join(''), headers.has('link')];
  }
  expect(await page('limit=3')).toEqual(['123', true]);
  expect(await page('limit=2&offset=2')).toEqual(['34', false]);
  expect(await page('sortBy=newest&limit=3')).toEqual(['432', true]);
  expect(await page('sortBy=newest&offset=3')).toEqual(['1', false]);
  expect(await page('sortBy=newest&offset=4')).toEqual(['', false]);
  await ok(admin.delete(`${pathOf(post)}?permanent=true`));
});

it('hides the earlier versions with the edit that takes a password out, or not at all', async () => {
  const post = await createPost(author, { title: 'Login hunter2', content: p('hunter2') });
  await edit(author, post, { content: p('Still hunter2') });
  const fix = { title: 'Login', content: p('Ask me'), hideRevisions: true };
  const refused = await author.put(pathOf(post), { ...fix, attachments: ['/objects/none'] });
  expect(refused.status).toBe(400);
  expect(await textsOf(reader, post)).toEqual([p('hunter2'), p('Still hunter2')]);

  await edit(author, post, fix);
  const blank = { title: '', content: '', isHidden: true, editor: post.author };
  for (const member of [author, reader])
    expect(await history(member, post)).toMatchObject([blank, blank, { content: p('Ask me') }]);
  expect(await textsOf(moderator, post)).toEqual([p('hunter2'), p('Still hunter2'), p('Ask me')]);
  expect(await ok(admin.get('/api/posts?search=hunter2'))).toEqual([]);
  expect(await isStoredIn(EventModel, 'hunter2')).toBe(false);
  const exported = await ok(author.get('/api/users/me/export'));
  expect(JSON.stringify(exported)).not.toContain('hunter2');
  expect(exported.revisions).toContainEqual(expect.objectContaining({ title: 'One', number: 1 }));
});

it('never finds an earlier version by search, however deep in a long text', async () => {
  const post = await createPost(author, { content: p(`${'word '.repeat(2_000)}marlinspike`) });
  const found = () => ok(admin.get('/api/posts?search=marlinspike'));
  expect(await found()).toHaveLength(1);
  await edit(author, post, { content: p('Short') });
  expect(await found()).toEqual([]);
});

it('lets author and staff hide one version and an admin erase it, and tells the thread', async () => {
  const post = await createPost(author, { title: 'Key swordfish' });
  await edit(moderator, post, { content: p('Second') });
  await edit(author, post, { title: 'Key' });
  const byAdmin = await createReply(admin, post);
  await edit(admin, byAdmin, { content: p('Changed') });
  const refusals = [
    hide(reader, post, 1),
    hide(moderator, byAdmin, 1),
    hide(moderator, post, '1?permanent=true'),
    hide(author, post, 3),
    hide(admin, post, '3?permanent=true'),
    hide(author, post, 4),
  ];
  const statuses = (await Promise.all(refusals)).map(({ status }) => status);
  expect(statuses).toEqual([403, 403, 403, 409, 409, 404]);

  const watcher = await watch(reader, [`post:${post.id}`]);
  await ok(hide(author, post, 1));
  await ok(hide(moderator, post, 2));
  await ok(hide(moderator, post, 2));
  await ok(hide(admin, byAdmin, 1));
  for (const number of [1, 2]) await ok(hide(admin, post, `${number}?permanent=true`));
  const told = [null, null, byAdmin.id, null, null];
  await expect
    .poll(() => watcher.received('revisions:changed'))
    .toEqual(told.map((commentId) => ({ postId: post.id, commentId })));

  const erased = { title: '', content: '', isErased: true };
  expect(await history(admin, post)).toMatchObject([erased, erased, { title: 'Key' }]);
  for (const model of [RevisionModel, AdminActionModel, EventModel])
    expect(await isStoredIn(model, 'swordfish')).toBe(false);
  const log = (await ok(admin.get('/api/admin/log'))).map(({ action }) => action);
  expect(log.slice(0, 4)).toEqual([
    'revision.erase',
    'revision.erase',
    'revision.hide',
    'post.edit',
  ]);
});

it('keeps an image for those who can read a version that shows it', async () => {
  const { url } = await uploadPicture(author);
  const content = `${p('See')}<img src="${url}" alt="">`;
  const readers = () =>
    Promise.all(
      [forum.guest(), reader, author, moderator].map(async (each) => (await each.get(url)).status),
    );
  const reply = await createReply(author, await createPost(reader), { content });
  await edit(author, reply, { content: p('Gone') });
  await UploadModel.updateMany({ sweepAt: { $ne: null } }, { sweepAt: new Date(0) });
  for (const job of uploadJobs) await job.run(new AbortController().signal);
  expect(await readers()).toEqual([404, 200, 200, 200]);

  await edit(moderator, reply, { content });
  expect(await readers()).toEqual([200, 200, 200, 200]);
  await edit(author, reply, { content: p('Gone'), hideRevisions: true });
  expect(await readers()).toEqual([404, 404, 404, 200]);
  await ok(hide(admin, reply, '1?permanent=true'));
  expect(await readers()).toEqual([404, 404, 404, 200]);
  await ok(hide(admin, reply, '3?permanent=true'));
  expect(await UploadModel.countDocuments()).toBe(0);
});

it('marks a solution whose text or file changes, and tells the asker each time', async () => {
  const asker = await forum.member();
  const reply = await createReply(author, await createPost(asker, { isQuestion: true }));
  const accept = () => ok(asker.post(`${pathOf(reply)}/solution`));
  const marks = [];
  const step = async (request) => {
    const { isEditedSinceAccepted } = await request;
    const notifications = await ok(asker.get('/api/notifications'));
    const told = notifications.filter(({ type }) => type === 'solution_edited');
    marks.push([isEditedSinceAccepted, told.length]);
  };
  const content = p('Jumper it out');
  await step(edit(author, reply, { content: p('Check the guard switch') }));
  await accept();
  await step(edit(author, reply, { content: p('Check the guard switch') }));
  await step(edit(author, reply, { content }));
  await step(accept());
  await step(edit(author, reply, { content, attachments: [(await uploadPicture(author)).url] }));
  expect((await history(reader, reply)).slice(-2)).toMatchObject([
    { number: 3, isAccepted: true, attachments: [] },
    { number: 4, isAccepted: false, attachments: [{ size: expect.any(Number) }] },
  ]);
  const page = await forum.guest().get(`/posts/${reply.postId}`);
  expect(page.body).toContain('Solution, edited after it was accepted');
  await step(ok(asker.delete(`${pathOf(reply)}/solution`)));
  await step(accept());
  expect(marks.map(String)).toEqual([
    'false,0',
    'false,0',
    'true,1',
    'false,1',
    'true,2',
    'false,2',
    'false,2',
  ]);
});

it('goes out of reach and is erased with its writing, and is hidden when its author leaves', async () => {
  const leaver = await forum.member();
  const post = await createPost(leaver, { content: p('My phone number') });
  const [erased, kept] = [await createReply(author, post), await createReply(author, post)];
  for (const writing of [post, erased, kept]) await edit(admin, writing, { content: p('New') });
  await ok(leaver.delete('/api/users/me'));
  expect(await textsOf(reader, post)).toEqual(['', p('New')]);

  const stored = () => RevisionModel.countDocuments({ postId: post.id });
  await ok(admin.delete(`${pathOf(erased)}?permanent=true`));
  expect(await stored()).toBe(2);
  await PostModel.updateOne({ _id: post.id }, { revisionNumber: 1 });
  await CommentModel.updateOne({ _id: kept.id }, { revisionNumber: 1 });
  expect([await checkForum({ repair: true }), await checkForum()]).toEqual([2, 0]);

  await ok(admin.delete(pathOf(post)));
  for (const writing of [post, kept])
    expect((await reader.get(`${pathOf(writing)}/revisions`)).status).toBe(404);
  await ok(admin.delete(`${pathOf(post)}?permanent=true`));
  expect(await stored()).toBe(0);
});
