import { expect, it } from 'vitest';
import { LIMITS } from '../limits';
import { findLinkedPostIds } from './thread-links';

const FORUM = 'https://forum.example';

it.each([
  ['<a href="/posts/7">here</a>', [7]],
  ['<a href="https://forum.example/posts/7/?a=1&amp;b=2#reply-3">here</a>', [7]],
  ['See https://forum.example/posts/7. Or (http://FORUM.example/posts/8#reply-1)', [7, 8]],
  ['请看https://forum.example/posts/7的回答', [7]],
  ['<a href="/posts/7">a</a> <a href="/posts/7#reply-2">b</a>', [7]],
  ['https://other.example/posts/7 https://forum.example.net/posts/7 /posts/7', []],
  ['https://forum.example/posts/7a https://forum.example/posts/7.pdf', []],
  ['https://forum.example/posts/7/edit https://forum.example/posts/0', []],
  ['<a href="https://other.example">https://forum.example/posts/7</a>', []],
  ['<code>https://forum.example/posts/7</code><img src="https://forum.example/posts/8">', []],
])('%s links to %j', (html, ids) => {
  expect(findLinkedPostIds(`<p>${html}</p>`, FORUM)).toEqual(ids);
});

it('takes the names of this machine for one', () => {
  const html = '<p>http://localhost:3000/posts/1 http://localhost:3001/posts/2</p>';
  expect(findLinkedPostIds(html, 'http://127.0.0.1:3000')).toEqual([1]);
});

it('stops at the limit', () => {
  const ids = Array.from({ length: 5_000 }, (_, at) => at + 1);
  const html = ids.map((id) => `<p>${FORUM}/posts/${id}</p>`).join('');
  expect(findLinkedPostIds(html, FORUM)).toEqual(ids.slice(0, LIMITS.threadLinksPerText));
});
