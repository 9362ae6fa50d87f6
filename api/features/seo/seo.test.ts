import { DomUtils, parseDocument } from 'htmlparser2';
import { SaxesParser } from 'saxes';
import { beforeAll, describe, expect, it } from 'vitest';
import { PostModel } from '@api/db/models/post';
import { uploadPicture } from '@api/features/uploads/testing';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';

const TITLE = 'P&ID for PV<SP "alarm" </script> $&';
const forum = withForum();
let author, question, picture, note;

beforeAll(async () => {
  author = await forum.member('Søren');
  picture = await uploadPicture(author);
  question = await createPost(author, {
    title: TITLE,
    content: '<p>Fault 16#0204 when a &lt; 5.</p>',
    isQuestion: true,
    tags: ['I/O'],
    attachments: [picture.url],
  });
  const removed = await createReply(author, question, { content: '<p>Withdrawn</p>' });
  await ok(author.delete(`/api/comments/${removed.id}`));
  await createReply(author, question, { content: '<p>Reseat it.</p>' });
  const solution = await createReply(author, question, { content: '<p>Raise the RPI.</p>' });
  await ok(author.post(`/api/comments/${solution.id}/solution`));
  note = await createPost(author, { title: 'Bell \u0007 in a log', sectionId: SECTION.inTouch });
});

async function readPage(path, reader = forum.guest()) {
  const { status, body } = await reader.get(path);
  const page = parseDocument(body);
  const all = (tag) => DomUtils.getElementsByTagName(tag, page);
  const [title, script, text] = ['title', 'script', 'div'].map((tag) =>
    DomUtils.textContent(all(tag)),
  );
  const head = Object.fromEntries(
    [...all('meta'), ...all('link')].map(({ attribs }) => [
      attribs.name ?? attribs.property ?? attribs.rel,
      attribs.content ?? attribs.href,
    ]),
  );
  return { status, title, text, head, data: script && JSON.parse(script) };
}

/** The text of each `tag`, read by a parser that throws on faulty XML. */
async function readXml(path, tag) {
  const parser = new SaxesParser();
  const found = [];
  let text = '';
  parser.on('text', (value) => (text = value));
  parser.on('closetag', ({ name }) => name === tag && found.push(text));
  parser.write(await ok(forum.guest().get(path))).close();
  return found;
}

describe('pages', () => {
  it('gives the direction of a right-to-left post, and leaves its stored HTML alone', async () => {
    const content = '<p>المحرك لا يعمل.</p>';
    const post = await createPost(author, { title: 'PLC لا يعمل', content });
    const { body } = await forum.guest().get(`/posts/${post.id}`);
    await ok(author.delete(`/api/posts/${post.id}`));
    expect(body).toContain('<h1 dir="rtl">PLC لا يعمل</h1>');
    expect(body).toContain(`<div dir="rtl">${content}</div>`);
  });

  it('describes a question with its solution', async () => {
    const url = `${forum.url}/posts/${question.id}`;
    const page = await readPage(`/posts/${question.id}/?from=mail`);
    expect(page).toMatchObject({
      status: 200,
      title: `${TITLE} · Setpoint`,
      head: {
        description: 'Fault 16#0204 when a < 5.',
        canonical: url,
        'og:title': TITLE,
        'og:image': forum.url + picture.url,
      },
      data: {
        '@type': 'QAPage',
        mainEntity: {
          name: TITLE,
          author: { name: 'Søren' },
          answerCount: 2,
          acceptedAnswer: { text: 'Raise the RPI.' },
          suggestedAnswer: [{ text: 'Reseat it.' }],
        },
      },
    });
    expect(page.text).toMatch(/16#0204.*Solution.*Raise the RPI.*Reseat it/s);
    expect(page.text).not.toContain('Withdrawn');
  });

  it('follows a discussion through an edit to its deletion', async () => {
    const post = await createPost(author, { content: `<p>${'word '.repeat(100)}</p>` });
    const path = `/posts/${post.id}`;
    const { data, head } = await readPage(path);
    expect(data).toMatchObject({ '@type': 'DiscussionForumPosting', headline: post.title });
    expect(data).not.toHaveProperty('upvoteCount');
    expect(data.interactionStatistic).toMatchObject({ userInteractionCount: 0 });
    expect(head.description).toMatch(/^.{140,155}word…$/);
    await ok(author.put(`/api${path}`, { title: 'Renamed' }));
    expect((await readPage(path)).title).toBe('Renamed · Setpoint');
    await ok(author.delete(`/api${path}`));
    expect(await readPage(path)).toMatchObject({ status: 404, text: 'Post not found' });
  });

  it('lists posts on the feed, on a tag and on a member', async () => {
    for (const path of ['/', '/home', '/tags/i%2Fo', `/users/${author.user.id}`]) {
      expect(await readPage(path)).toMatchObject({
        status: 200,
        text: expect.stringContaining(TITLE),
      });
    }
    expect((await readPage('/tags/i%2Fo')).head.canonical).toBe(`${forum.url}/tags/I%2FO`);
  });

  it.each([
    [200, ['/sign-in', '/reset-password?token=a', '/profile', '/admin/flags']],
    [
      404,
      ['/nowhere', '/posts/999999', '/posts/abc', '/posts/1/2', '/users/999999', '/tags/%E0%A4'],
    ],
  ])('answers %i, and asks not to be indexed', async (status, paths) => {
    for (const path of paths)
      expect(await readPage(path)).toMatchObject({ status, head: { robots: 'noindex' } });
  });
});

describe('the feed', () => {
  it('is well-formed Atom, newest first', async () => {
    const { headers } = await forum.guest().get('/feed.xml');
    expect(headers.get('content-type')).toContain('application/atom+xml');
    expect(await readXml('/feed.xml', 'title')).toEqual(['Setpoint', 'Bell  in a log', TITLE]);
  });

  it.each([`sectionId=${SECTION.ignition}`, 'tag=i/o'])('takes %s', async (query) => {
    expect(await readXml(`/feed.xml?${query}`, 'content')).toEqual([question.content]);
  });

  it.each([
    ['sectionId=abc', 400],
    ['sectionId=999', 404],
    ['tag=none', 404],
  ])('refuses %s', async (query, status) => {
    expect((await forum.guest().get(`/feed.xml?${query}`)).status).toBe(status);
  });
});

describe('the sitemap', () => {
  const postsIn = async (path) =>
    (await readXml(path, 'loc')).filter((url) => url.includes('/posts/'));

  it('is named in robots.txt, and lists the posts that are not deleted', async () => {
    expect((await forum.guest().get('/robots.txt')).body).toContain(
      `Sitemap: ${forum.url}/sitemap.xml`,
    );
    expect(await postsIn('/sitemap.xml')).toEqual(
      [question, note].map(({ id }) => `${forum.url}/posts/${id}`),
    );
  });

  it('becomes an index of parts, which list each post once', async () => {
    const ids = [5_000, 5_001, 100_000];
    const post = {
      title: 'Old',
      content: '<p>Old</p>',
      authorId: author.user.id,
      sectionId: SECTION.inTouch,
    };
    await PostModel.create(ids.map((_id) => ({ ...post, _id })));
    await forum.restart();
    const parts = await readXml('/sitemap.xml', 'loc');
    const posts = (await Promise.all(parts.map(postsIn))).flat();
    expect(parts).toHaveLength(20);
    expect(posts).toEqual([question.id, note.id, ...ids].map((id) => `${forum.url}/posts/${id}`));
    expect((await forum.guest().get('/sitemap.xml?part=21')).status).toBe(404);
  });
});

describe('a private forum', () => {
  beforeAll(() => forum.restart({ privateForum: true }));

  it('gives a stranger the same empty page, whatever exists', async () => {
    expect((await readPage(`/posts/${question.id}`, author)).title).toContain(TITLE);
    for (const path of [
      `/posts/${question.id}`,
      '/posts/999999',
      '/home',
      '/tags/I%2FO',
      '/users/1',
    ]) {
      expect(await readPage(path)).toEqual({
        status: 200,
        title: 'Setpoint',
        text: '',
        head: { robots: 'noindex' },
        data: '',
      });
    }
  });

  it('keeps its feed and sitemap for members, and turns crawlers away', async () => {
    for (const path of ['/feed.xml', '/sitemap.xml']) {
      expect([(await forum.guest().get(path)).status, (await author.get(path)).status]).toEqual([
        401, 200,
      ]);
    }
    expect((await forum.guest().get('/robots.txt')).body).toBe('User-agent: *\nDisallow: /\n');
  });
});
