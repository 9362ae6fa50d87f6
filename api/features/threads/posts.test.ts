import { describe, expect, it } from 'vitest';
import { PostModel } from '@api/db/models/post';
import { ok } from '@api/testing/client';
import { createPost, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { watch } from '@api/testing/watcher';
import { flushViews } from './actions/views';

const forum = withForum();
const valid = { title: 'Title', content: '<p>Text</p>', sectionId: SECTION.perspective };

describe('creating a post', () => {
  it('answers 201 with the post, and pushes its preview to the feed', async () => {
    const author = await forum.member();
    const feed = await watch(forum.guest(), ['feed']);
    const content = `<p>${'word '.repeat(1000)}end</p>`;
    const { status, body } = await author.post('/api/posts', {
      ...valid,
      content,
      isQuestion: true,
    });

    expect(status).toBe(201);
    expect(body).toMatchObject({
      content,
      isTruncated: false,
      isQuestion: true,
      hasAcceptedAnswer: false,
      isWatching: true,
      editedAt: null,
      author: { username: author.user.username },
      section: {
        id: SECTION.perspective,
        name: 'Perspective & Vision',
        parentId: SECTION.ignition,
      },
    });
    const pushed = await feed.next('post:created');
    expect(pushed).toMatchObject({ id: body.id, isTruncated: true });
    expect(pushed).not.toHaveProperty('isLiked');
  });

  it('cleans the HTML', async () => {
    const content = '<p onclick="x()">Hi<script>x()</script></p>';
    expect((await createPost(await forum.member(), { content })).content).toBe('<p>Hi</p>');
  });

  it.each([
    [{ title: '  ' }, 'title', 'Title is required'],
    [{ title: 5 }, 'title', 'Title must be text'],
    [{ title: 'x'.repeat(301) }, 'title', 'Title must be at most 300 characters'],
    [{ content: '<p> </p>' }, 'content', 'Content is required'],
    [{ content: 'x'.repeat(200_001) }, 'content', 'Content must be at most 200,000 characters'],
    [{ sectionId: undefined }, 'sectionId', 'Section is required'],
    [{ sectionId: 9999 }, 'sectionId', 'That section does not exist'],
    [
      { tags: Array.from({ length: 11 }, (_, n) => `t${n}`) },
      'tags',
      'A post can have at most 10 tags',
    ],
    [{ tags: ['x'.repeat(41)] }, 'tags', 'A tag must be at most 40 characters'],
  ])('refuses bad input %#, and names the cause', async (change, field, message) => {
    const { status, body } = await (
      await forum.member()
    ).post('/api/posts', { ...valid, ...change });
    expect({ status, body }).toEqual({
      status: 400,
      body: { message, errors: { [field]: message } },
    });
  });

  it('takes input at each limit', async () => {
    const tags = Array.from({ length: 10 }, (_, n) => String(n).repeat(40));
    const content = `<p>${'x'.repeat(199_993)}</p>`;
    const post = await createPost(await forum.member(), { title: 'x'.repeat(300), content, tags });
    expect(post.content).toBe(content);
    expect(post.tags.map(({ name }) => name)).toEqual(tags);
  });

  it('keeps the Admin section and its subsections for admins', async () => {
    const [member, admin] = [await forum.member(), await forum.admin()];
    const own = await createPost(member);
    for (const sectionId of [SECTION.admin, SECTION.announcements]) {
      const refusal = { status: 403, body: { message: 'Admin access required' } };
      expect(await member.post('/api/posts', { ...valid, sectionId })).toMatchObject(refusal);
      expect(await member.put(`/api/posts/${own.id}`, { sectionId })).toMatchObject(refusal);
      expect((await admin.post('/api/posts', { ...valid, sectionId })).status).toBe(201);
    }
  });

  it('returns the first post for a repeated Idempotency-Key, also at the same moment', async () => {
    const [author, other] = [await forum.member(), await forum.member()];
    const send = (client) => ok(client.post('/api/posts', valid, { 'Idempotency-Key': 'same' }));
    const posts = await Promise.all([send(author), send(author), send(author)]);
    expect(new Set(posts.map(({ id }) => id)).size).toBe(1);
    expect(await ok(author.get(`/api/users/${author.user.id}/posts`))).toHaveLength(1);
    expect((await send(other)).id).not.toBe(posts[0].id);
  });
});

describe('editing a post', () => {
  it('keeps a title as typed and code exact, however often it is saved', async () => {
    const author = await forum.member();
    const title = 'P&ID for PV<SP alarm';
    const content =
      '<pre><code class="language-iecst">IF a &lt; 5 &amp;&amp; b &gt; 2 THEN\n\n\tx := 1;\n</code></pre>';
    let post = await createPost(author, { title, content });
    for (let round = 0; round < 3; round++) {
      post = await ok(
        author.put(`/api/posts/${post.id}`, { title: post.title, content: post.content }),
      );
    }
    expect(post).toMatchObject({ title, content, rev: 4 });
    expect((await ok(author.get(`/api/posts?authorId=${author.user.id}`)))[0].title).toBe(title);
  });

  it('leaves alone what is left out', async () => {
    const author = await forum.member();
    const post = await createPost(author, { tags: ['PID'], isQuestion: true });
    const edited = await ok(author.put(`/api/posts/${post.id}`, { title: 'New' }));
    expect(edited).toEqual({ ...post, title: 'New', rev: 2, editedAt: expect.any(String) });
  });

  it('is for the author and admins', async () => {
    const path = `/api/posts/${(await createPost(await forum.member())).id}`;
    expect((await (await forum.member()).put(path, valid)).status).toBe(403);
    expect((await (await forum.admin()).put(path, valid)).status).toBe(200);
  });

  it('refuses a blank title, and an edit that began before someone else’s', async () => {
    const [author, admin] = [await forum.member(), await forum.admin()];
    const path = `/api/posts/${(await createPost(author)).id}`;
    expect((await author.put(path, { title: '' })).body.message).toBe('Title is required');
    const { editedAt } = await ok(admin.put(path, { title: 'First', baseEditedAt: null }));
    expect((await author.put(path, { title: 'Second', baseEditedAt: null })).status).toBe(409);
    expect((await author.put(path, { title: 'Second', baseEditedAt: editedAt })).status).toBe(200);
  });
});

describe('tags', () => {
  it('are one whatever the letter case, shown as first typed', async () => {
    const author = await forum.member();
    const first = await createPost(author, { tags: [' MODBUS ', '', 'modbus'] });
    const second = await createPost(author, { tags: ['modbus'] });
    expect(first.tags).toEqual([{ id: expect.any(Number), name: 'MODBUS', color: '#3B82F6' }]);
    expect(second.tags).toEqual(first.tags);
    expect((await ok(author.get('/api/posts?tag=Modbus'))).map(({ id }) => id)).toEqual([
      second.id,
      first.id,
    ]);
    expect(await ok(author.get('/api/tags?search=odb'))).toEqual([
      { ...first.tags[0], postCount: 2 },
    ]);
  });

  it('keep their punctuation', async () => {
    const names = ['C#', 'C++', 'C', 'OPC UA', 'S7-1500', 'I/O'];
    const post = await createPost(await forum.member(), { tags: names });
    expect(post.tags.map(({ name }) => name)).toEqual(names);
    const found = await ok(forum.guest().get(`/api/tags?search=${encodeURIComponent('c++')}`));
    expect(found.map(({ name }) => name)).toEqual(['C++']);
  });
});

describe('views', () => {
  it('count once for each viewer, and are pushed', async () => {
    const member = await forum.member();
    const post = await createPost(member);
    const path = `/api/posts/${post.id}`;
    const thread = await watch(forum.guest(), [`post:${post.id}`]);
    for (const client of [member, member, forum.guest(), forum.guest()]) await ok(client.get(path));
    await ok(forum.guest().get(path, { 'X-Visitor-Id': 'a colleague at the same address' }));

    await thread.next('post:counts', ({ viewsCount }) => viewsCount === 3);
    await ok(member.get(path));
    await flushViews(new AbortController().signal);
    expect((await ok(member.get(path))).viewsCount).toBe(3);
  });

  it('that still wait are stored when the server stops', async () => {
    const member = await forum.member();
    const post = await createPost(member);
    await ok(member.get(`/api/posts/${post.id}`));
    await forum.restart();
    expect((await PostModel.findById(post.id)).viewsCount).toBe(1);
  });
});
