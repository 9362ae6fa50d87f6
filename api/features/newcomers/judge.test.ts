import { describe, expect, it } from 'vitest';
import { CommentModel } from '@api/db/models/comment';
import { PostModel } from '@api/db/models/post';
import { checkForum } from '@api/features/check/actions';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { PASSWORD, withForum } from '@api/testing/forum';
import { createPrivateSection } from '@api/testing/private-sections';

const forum = withForum({ rateLimits: true });

let serial = 0;
const fresh = () => `<p>Drive ${++serial} shows F0002 each time that the conveyor slows down.</p>`;
const links = (count, site = 'shop.example') =>
  Array.from({ length: count }, (_, at) => `<a href="https://${site}/${at}">here</a>`).join(' ');
const ask = (author, extra = '', fields = {}) =>
  createPost(author, { content: fresh() + extra, ...fields });
const expert = () => forum.member(undefined, { isEstablished: true });
const isNewcomer = async (member) => (await ask(member, links(4))).isHeld;

describe('a newcomer’s first post', () => {
  it.each([
    ['a link to a manual', '<a href="https://support.example/manual.pdf">the manual</a>'],
    ['three links', links(3)],
    ['one address four times', 'https://docs.example/a, '.repeat(3) + 'https://docs.example/a.'],
    ['a log full of addresses', `<pre><code>${links(9).replace(/[<>"]/g, ' ')}</code></pre>`],
    [
      'its plant’s addresses',
      ['192.168.1.5', '10.0.0.2:8088', 'gateway', 'hmi.plant.local']
        .map((site) => links(4, site))
        .join(),
    ],
    ['ratings written with @', '5 A @480V, 9 A @240V, 10 A @208V and 18 A @120V'],
  ])('goes up at once with %s', async (_name, extra) => {
    const post = await ask(await forum.member(), extra);
    expect(post).toMatchObject({ isHeld: false, holdReason: null });
    expect((await forum.guest().get(`/api/posts/${post.id}`)).status).toBe(200);
  });

  it('goes up with any number of links to this forum', async () => {
    const own = `<p>${[1, 2, 3, 4, 5].map((id) => `${forum.url}/posts/${id}`).join(' ')}</p>`;
    expect((await ask(await forum.member(), own)).isHeld).toBe(false);
  });

  it.each([
    ['four links', links(4)],
    ['one link ten times', `${links(1)} `.repeat(10)],
    [
      'addresses that are only written',
      'www.a.example http://b.example/x HTTPS://c.example www.d.example',
    ],
    [
      'outside images',
      [1, 2, 3, 4].map((at) => `<img src="https://a.example/${at}.png">`).join(''),
    ],
    ['links in the title too', links(2), { title: 'www.a.example and www.b.example' }],
    ['its links far down', `<p>${'Filler text. '.repeat(9_000)}</p>${links(4)}`],
  ])('is held with %s', async (_name, extra, fields) => {
    const post = await ask(await forum.member(), extra, fields);
    expect(post).toMatchObject({ isHeld: true, holdReason: 'links' });
  });

  it('is held for mentioning four members, who hear nothing', async () => {
    const members = [await expert(), await expert(), await expert(), await expert()];
    const names = members.map(({ user }) => `@${user.username}`);
    expect((await ask(await forum.member(), names.join(' '))).holdReason).toBe('mentions');
    expect(await ok(members[3].get('/api/notifications'))).toEqual([]);
    expect((await ask(await forum.member(), names.slice(1).join(' '))).isHeld).toBe(false);
  });
});

describe('the same text again', () => {
  it('is held, whatever its title, case and punctuation', async () => {
    const [author, content] = [await forum.member(), fresh()];
    await createPost(author, { content });
    const again = content.replace('Drive', 'DRIVE!!');
    expect((await createPost(author, { title: 'Other', content: again })).holdReason).toBe(
      'repeat',
    );
  });

  it('is held from a second new account', async () => {
    const content = fresh() + fresh();
    await createPost(await forum.member(), { content });
    expect((await createPost(await forum.member(), { content })).holdReason).toBe('repeat');
  });

  it('goes up after its author has deleted the first', async () => {
    const [author, content] = [await forum.member(), fresh()];
    await ok(author.delete(`/api/posts/${(await createPost(author, { content })).id}`));
    expect((await createPost(author, { content })).isHeld).toBe(false);
  });

  it('is held after staff have deleted the first', async () => {
    const [author, staff, content] = [await forum.member(), await forum.moderator(), fresh()];
    const thread = await ask(await expert());
    await ok(staff.delete(`/api/posts/${(await createPost(author, { content })).id}`));
    expect((await createPost(author, { content })).holdReason).toBe('repeat');

    const reply = () => createReply(author, thread, { content });
    await ok(author.delete(`/api/comments/${(await reply()).id}`));
    const second = await reply();
    expect(second.isHeld).toBe(false);
    await ok(staff.delete(`/api/comments/${second.id}`));
    expect((await reply()).holdReason).toBe('repeat');
  });

  it('is held in a short reply that links to the same site', async () => {
    const [author, post] = [await forum.member(), await ask(await expert())];
    const reasons = [];
    for (const site of ['shop.example', 'docs.example', 'shop.example']) {
      const content = `<p>See ${links(1, site)}</p>`;
      reasons.push((await createReply(author, post, { content })).holdReason);
    }
    expect(reasons).toEqual([null, null, 'repeat']);
  });

  it('does not hold the first when that gets a better title', async () => {
    const [author, content] = [await forum.member(), fresh()];
    const first = await createPost(author, { content });
    expect((await createPost(author, { content })).holdReason).toBe('repeat');
    const edited = await ok(author.put(`/api/posts/${first.id}`, { title: 'F0002 on a G120' }));
    expect(edited.isHeld).toBe(false);
  });

  it('goes up after its author has edited it out of the wrong thread', async () => {
    const [author, content] = [await forum.member(), fresh()];
    const wrong = await createReply(author, await ask(await expert()), { content });
    await ok(author.put(`/api/comments/${wrong.id}`, { content: '<p>Wrong thread, sorry.</p>' }));
    expect((await createReply(author, await ask(await expert()), { content })).isHeld).toBe(false);
  });

  it('is no repeat when a request is retried, held or not', async () => {
    for (const content of [fresh(), links(4)]) {
      const author = await forum.member();
      const send = (path, body) => ok(author.post(path, body, { 'Idempotency-Key': 'once' }));
      const input = { title: 'Once', content, sectionId: 2 };
      expect(await send('/api/posts', input)).toEqual(await send('/api/posts', input));
      const path = `/api/posts/${(await ask(await expert())).id}/comments`;
      expect(await send(path, { content })).toEqual(await send(path, { content }));
    }
  });

  it('lets thanks be said twice, and holds all but one of ten long replies sent at once', async () => {
    const [author, post] = [await forum.member(), await ask(await expert())];
    const thank = () => createReply(author, post, { content: '<p>Thanks, that worked!</p>' });
    expect([(await thank()).isHeld, (await thank()).isHeld]).toEqual([false, false]);
    const content = fresh();
    const wave = Array.from({ length: 10 }, () => createReply(author, post, { content }));
    expect((await Promise.all(wave)).filter(({ isHeld }) => !isHeld)).toHaveLength(1);
  });
});

it('holds a third thread in ten minutes, and none after a pause', async () => {
  const author = await forum.member();
  const burst = await Promise.all([ask(author), ask(author), ask(author), ask(author)]);
  expect(burst.map(({ holdReason }) => holdReason).sort()).toEqual(['burst', 'burst', null, null]);
  await PostModel.updateMany(
    { authorId: author.user.id },
    { createdAt: new Date(Date.now() - 11 * 60_000) },
  );
  expect((await ask(author)).isHeld).toBe(false);
});

it('holds an eleventh reply in ten minutes', async () => {
  const [author, post] = [await forum.member(), await ask(await expert())];
  for (let count = 0; count < 10; count++) await createReply(author, post, { content: fresh() });
  expect((await createReply(author, post, { content: fresh() })).holdReason).toBe('burst');
  expect(await CommentModel.countDocuments({ postId: post.id, isHidden: false })).toBe(10);
});

it('judges edits, of the title too, but not those of staff', async () => {
  const author = await forum.member();
  const post = await ask(author, links(2));
  const reply = await createReply(author, await ask(await expert()));
  const [path, replyPath] = [`/api/posts/${post.id}`, `/api/comments/${reply.id}`];
  expect((await ok(author.put(path, { title: 'A better title' }))).isHeld).toBe(false);
  const staffEdit = (await forum.moderator()).put(replyPath, { content: links(5) });
  expect((await ok(staffEdit)).isHeld).toBe(false);

  const title = 'www.a.example www.b.example';
  expect((await ok(author.put(path, { title }))).holdReason).toBe('links');
  expect((await ok(author.put(replyPath, { content: links(4) }))).holdReason).toBe('links');
  for (const hidden of [path, replyPath])
    expect((await forum.guest().get(hidden)).status).toBe(404);
  expect((await ok(author.put(path, { title: 'Harmless again' }))).isHeld).toBe(true);
});

describe('a member stops being a newcomer', () => {
  it.each([
    ['a like', (by, post) => by.put(`/api/posts/${post.id}/like`)],
    ['a like of a reply', (by, _post, reply) => by.put(`/api/comments/${reply.id}/like`)],
    ['a solution', (by, _post, reply) => by.post(`/api/comments/${reply.id}/solution`)],
  ])('by %s from an established member, and not from a newcomer', async (_name, act) => {
    for (const [by, stays] of [
      [await forum.member(), true],
      [await expert(), false],
    ]) {
      const author = await forum.member();
      const reply = await createReply(author, await ask(by, '', { isQuestion: true }));
      await ok(act(by, await ask(author), reply));
      expect(await isNewcomer(author)).toBe(stays);
    }
  });

  it('by an approval, an invitation or a group, and not by age', async () => {
    const [admin, approved, grouped] = [
      await forum.admin(),
      await forum.member(),
      await forum.member(),
    ];
    await ok(admin.post(`/api/posts/${(await ask(approved, links(4))).id}/approve`));
    await createPrivateSection(admin, [grouped]);
    const { url } = await ok(admin.post('/api/invitations', {}));
    const invited = forum.guest();
    const account = { username: 'invited', email: 'invited@example.com', password: PASSWORD };
    const invitation = new URL(url).searchParams.get('invitation');
    await ok(invited.post('/api/auth/register', { ...account, invitation }));
    const old = await forum.member(undefined, { createdAt: new Date('2020-01-01') });

    const verdicts = [];
    for (const member of [approved, grouped, invited, old]) verdicts.push(await isNewcomer(member));
    expect(verdicts).toEqual([false, false, false, true]);
  });
});

it('follows the admin’s choice, and RATE_LIMITS=off holds only under all', async () => {
  const admin = await forum.admin();
  async function heldUnder(newcomerReview) {
    await ok(admin.put('/api/settings', { newcomerReview }));
    const posts = [
      await ask(await forum.member()),
      await ask(await forum.member(), links(4)),
      await ask(await expert(), links(4)),
    ];
    return posts.map(({ holdReason }) => holdReason);
  }
  expect(await heldUnder('off')).toEqual([null, null, null]);
  expect(await heldUnder('all')).toEqual(['first', 'links', null]);
  await forum.restart({ rateLimits: false });
  expect(await heldUnder('suspicious')).toEqual([null, null, null]);
  expect(await heldUnder('all')).toEqual(['first', 'links', null]);
  expect(await checkForum()).toBe(0);
});
