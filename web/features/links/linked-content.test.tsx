import { selectedHtml } from '@web/features/content/selection';
import { settle, show, textOf } from '@web/shared/testing';
import { expect, it } from 'vitest';
import { LinkedContent } from './linked-content';

const address = (id) => `${location.origin}/posts/${id}`;
const heading = { id: 7, title: 'Pump <b>trips</b>', isQuestion: true, hasAcceptedAnswer: true };

async function showText(html) {
  await show(<LinkedContent html={html} />, { answers: { 'GET /api/posts/headings': [heading] } });
  await settle(() => undefined);
}

it.each([
  [address(7), 'Pump <b>trips</b>ANSWERED'],
  ['<a href="/posts/7#reply-2">this fix</a>', 'this fix(Pump <b>trips</b>)ANSWERED'],
  [address(8), address(8)],
  ['https://other.example/posts/7', 'https://other.example/posts/7'],
])('shows %s as %s', async (html, text) => {
  await showText(`<p>${html}</p>`);
  expect(textOf('.rich-text')).toEqual([text]);
});

it('quotes what was written, and no title', async () => {
  await showText(`<p>See ${address(7)} and <a href="/posts/7">this</a>.</p>`);
  expect(textOf().join()).toContain('Pump');
  getSelection().selectAllChildren(document.querySelector('.rich-text'));
  expect(selectedHtml(document.body)).toBe(
    `<p>See <a href="/posts/7">${address(7)}</a> and <a href="/posts/7">this</a>.</p>`,
  );
});
