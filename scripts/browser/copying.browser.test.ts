import { expect, it } from 'vitest';
import { ok } from '@api/testing/client';
import { createPost } from '@api/testing/content';
import { expectText, pastedText, press, withControl } from './support/forms';
import { newMember } from './support/forum';
import { byRole, withBrowser } from './support/pages';

const visit = withBrowser();

const RUNGS = ['[XIC(Start) ,XIC(Run) ]OTE(Run);', 'XIC(Run)OTE(Lamp);', 'XIO(Run)OTE(Idle);'];

async function openPost(content) {
  const member = await newMember('copier');
  const post = await createPost(member, { content });
  const page = await visit(member, `/posts/${post.id}`);
  await byRole(page, 'textbox', 'Reply').wait();
  return { member, post, page };
}

/** A point just inside the left or right edge of the first match. */
async function edgeOf(page, selector, side) {
  const { x, y, width, height } = await (await page.$(`article ${selector}`)).boundingBox();
  return [side === 'left' ? x + 1 : x + width - 10, y + height / 2];
}

async function drag(page, from, to) {
  await page.evaluate(() => getSelection().removeAllRanges());
  await page.mouse.move(...(await edgeOf(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await edgeOf(page, ...to)), { steps: 4 });
  // A Quote button under the pointer would pull the selection to the end of the page.
  expect(await page.$('button::-p-text(Quote)')).toBeNull();
  await page.mouse.up();
}

it('copies a drawn ladder as the text of the rungs that are selected', async () => {
  const ladder = `<pre><code class="language-ladder">${RUNGS.join('\n')}</code></pre>`;
  const { page } = await openPost(`<p>Before</p>${ladder}<p>After</p>`);
  async function copy() {
    await withControl(page, 'c');
    return pastedText(page);
  }

  await drag(page, ['::-p-text(Before)', 'left'], ['::-p-text(After)', 'right']);
  expect(await copy()).toBe(`Before\n\n${RUNGS.join('\n')}\n\nAfter`);

  const rung = (number) => `svg[aria-label^="Rung ${number}"]`;
  await drag(page, [rung(1), 'left'], [rung(2), 'right']);
  expect(await copy()).toBe(RUNGS.slice(1).join('\n'));

  await page.click('article svg[role=img]');
  expect(await copy()).toBe(RUNGS.join('\n'));

  await page.click('article ::-p-text(Before)', { count: 3 });
  expect((await copy()).trim()).toBe('Before');
});

it('quotes steps of a list under their own numbers', async () => {
  const { member, post, page } = await openPost(
    '<ol><li>Stop</li><li>Drain</li><li>Open</li><li>Start</li></ol>',
  );
  await drag(page, ['::-p-text(Stop)', 'right'], ['::-p-text(Open)', 'right']);
  await press(page, 'Quote');
  await press(page, 'Post Reply');
  await expectText(page, 'Comment posted');

  const [reply] = await ok(member.get(`/api/posts/${post.id}/comments`));
  expect(reply.content).toContain('<ol start="2"><li>Drain</li><li>Open</li></ol>');
});
