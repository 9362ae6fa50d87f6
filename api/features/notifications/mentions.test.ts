import { beforeAll, describe, expect, it } from 'vitest';
import { ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { withForum } from '@api/testing/forum';

const NAMES = ['anna', 'bob', 'kim.j', 'kim.j.', '王工', '王工程师', '김철수', 'たなか', '示例'];

const forum = withForum();
const members = new Map();
let author, thread;

beforeAll(async () => {
  for (const name of NAMES) members.set(name, await forum.member(name));
  author = await forum.member();
  thread = await createPost(author);
});

async function toldOf(postId, commentId) {
  const told = [];
  for (const [name, member] of members) {
    for (const each of await ok(member.get('/api/notifications'))) {
      if (each.postId === postId && each.commentId === commentId) told.push(name);
    }
  }
  return told;
}

const toldByReply = async (content) =>
  toldOf(thread.id, (await createReply(author, thread, { content })).id);

it.each([
  ['请问@anna 这个报警', ['anna']],
  ['请问@anna这个报警', ['anna']],
  ['@annaさん', ['anna']],
  ['＠annaさん、ユーザー@bobです', ['anna', 'bob']],
  ['@anna님', ['anna']],
  ['สวัสดี@annaครับ', ['anna']],
  ['@王工你好', ['王工']],
  ['@王工PLC报警了', ['王工']],
  ['@王工程师你好', ['王工程师']],
  ['谢谢@王工@anna', ['anna', '王工']],
  ['@김철수님 @たなかさん', ['김철수', 'たなか']],
  ['见https://example.com/手册，问@anna', ['anna']],
  ['@annabel @anna.b @anna_2 @anna-lena', []],
  ['王工@示例公司.cn', []],
  ['请发到王工@anna.com谢谢，或bob@anna', []],
  ['https://example.com/文档@anna C:\\用户@anna /目录/@anna', []],
  ['Ask @kim.j.', ['kim.j.']],
  ['Ask @kim.j...', ['kim.j.']],
  ['Ask @kim.j, or @anna.', ['anna', 'kim.j']],
  ['@kim.j.さん', ['kim.j.']],
])('%s tells %j', async (text, names) => {
  expect(await toldByReply(`<p>${text}</p>`)).toEqual(names);
});

const quote = (name, html) =>
  `<blockquote>${name ? `<p><strong>@${name}</strong> wrote:</p>` : ''}${html}</blockquote>`;

describe.each([
  ['its author alone', quote('anna', '<p>Ask @bob.</p>'), ['anna']],
  ['an author whose name ends in a dot', quote('kim.j.', '<p>Yes.</p>'), ['kim.j.']],
  ['nobody if it names no author', quote(null, '<p>@bob knows.</p><p>@anna wrote:</p>'), []],
  ['nobody in a quote inside it', quote('anna', quote('bob', '<p>@王工你好</p>')), ['anna']],
  ['nobody if it starts with a quote', quote(null, quote('bob', '<p>Yes.</p>')), []],
  [
    'those named around it',
    `<p>@anna</p>${quote(null, '<p>@bob</p>')}<p>@bob</p>`,
    ['anna', 'bob'],
  ],
])('a quote tells %s', (_kind, content, names) => {
  it('in a new reply or post', async () => {
    expect(await toldByReply(content)).toEqual(names);
    expect(await toldOf((await createPost(author, { content })).id, null)).toEqual(names);
  });

  it('once, when an edit adds it', async () => {
    const post = await createPost(author);
    const reply = await createReply(author, post);
    for (const more of ['', '<p>Thanks.</p>']) {
      await ok(author.put(`/api/posts/${post.id}`, { content: content + more }));
      await ok(author.put(`/api/comments/${reply.id}`, { content: content + more }));
    }
    expect([await toldOf(post.id, null), await toldOf(post.id, reply.id)]).toEqual([names, names]);
  });
});
