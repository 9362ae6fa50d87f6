import { prerender } from 'react-dom/static';
import { expect, it } from 'vitest';
import { RichContent } from './rich-content';
import { selectedHtml } from './selection';

async function show(html, preview = false) {
  const { prelude } = await prerender(<RichContent html={html} preview={preview} />);
  document.body.innerHTML = await new Response(prelude).text();
  return document.body.firstElementChild;
}

it('cleans whatever it is given', async () => {
  const html =
    '<p class="fixed" onclick="go()"><a href="javascript:go()">a</a><script>go()</script></p>';
  expect((await show(html)).innerHTML).toBe('<p>a</p>');
});

it('opens outside links in a new tab, without opener or referrer', async () => {
  const link = (await show('<a href="example.com">a</a>')).querySelector('a');
  expect(link).toMatchObject({ href: 'https://example.com/', target: '_blank' });
  expect(link.rel).toContain('noopener noreferrer');
});

it('shows code in full with a copy button, and cut short in a card', async () => {
  const html = '<pre><code>a &lt; 5\n\tb\nc\nd</code></pre>';
  expect((await show(html)).querySelector('code').textContent).toBe('a < 5\n\tb\nc\nd');
  expect((await show(html)).querySelector('button').textContent).toBe('Copy');
  expect((await show(html, true)).textContent).toBe('a < 5\n\tb\nc\n...(code continues)');
});

it('does not cut again what the server has cut', async () => {
  const cut = 'a\n...(code continues)';
  expect((await show(`<pre><code>${cut}</code></pre>`, true)).textContent).toBe(cut);
});

it('quotes part of a code block as code, without its buttons', async () => {
  const content = await show(
    '<p>Before</p><pre><code class="language-sql">one\n\ttwo</code></pre>',
  );
  const [prose, code] = [
    content.querySelector('p').firstChild,
    content.querySelector('code').firstChild,
  ];

  getSelection().setBaseAndExtent(code, 4, code, 8);
  expect(selectedHtml(document.body)).toBe('<pre><code class="language-sql">\ttwo</code></pre>');
  getSelection().setBaseAndExtent(prose, 2, code, 3);
  expect(selectedHtml(document.body)).toBe(
    '<p>fore</p><pre><code class="language-sql">one</code></pre>',
  );
});
