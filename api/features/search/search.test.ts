import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { SearchEntryModel } from '@api/db/models/search-entry';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';

const forum = withForum();
let author;

beforeAll(async () => {
  author = await forum.member();
});

const ask = (search, more = {}) =>
  forum.guest().get(`/api/posts?${new URLSearchParams({ search, ...more })}`);
const find = (search, more) => ok(ask(search, more));
const idsFound = async (search, more) => (await find(search, more)).map((post) => post.id);
const write = (title, text = 'Details follow.', more = {}) =>
  createPost(author, { title, content: `<p>${text}</p>`, ...more });
const reply = (post, text, by = author) => createReply(by, post, { content: `<p>${text}</p>` });
const marked = ({ match }) => match.snippet.filter((run) => run.isMatch).map((run) => run.text);

async function solve(post) {
  await ok(author.post(`/api/comments/${(await reply(post, 'Try this.')).id}/solution`));
}

describe('what is searched', () => {
  test('code and tags', async () => {
    const content =
      '<pre><code class="language-iecst">IF a &lt; 5 THEN xPurge := TRUE;</code></pre>';
    const post = await createPost(author, { content, tags: ['Sparkplug B'] });
    expect(await idsFound('xPurge')).toEqual([post.id]);
    expect(await idsFound('sparkplug')).toEqual([post.id]);
    expect(await idsFound('iecst')).toEqual([]);
  });

  test('a reply finds its post, and is where the result opens', async () => {
    const post = await write('Chiller stops');
    await reply(post, 'My chiller too.');
    const answer = await reply(post, `${'Some filler. '.repeat(40)}Bleed the glycol loop.`);
    const [hit] = await find('chiller glycol');
    expect(hit).toMatchObject({ id: post.id, match: { commentId: answer.id } });
    expect(marked(hit)).toEqual(['glycol']);
    expect(hit.match.snippet[0].text).toMatch(/^…/);
    expect((await find('chiller'))[0].match.commentId).toBeNull();
  });

  test('a snippet splits no emoji at either edge', async () => {
    await write('Burner trips', `${'🔥'.repeat(200)}.flamescan..${'🔥'.repeat(200)}`);
    await write('Burner lockout', `${'🔥'.repeat(200)}..flamescan..${'🔥'.repeat(200)}`);
    const snippets = (await find('flamescan')).map(({ match }) =>
      match.snippet.map(({ text }) => text).join(''),
    );
    expect(snippets).toEqual(Array(2).fill(expect.stringMatching(/^…🔥+\.+flamescan\.+🔥+…$/u)));
  });

  test('authors, through a change of name and the end of the account', async () => {
    const member = await forum.member('Søren_PLC');
    const own = await createPost(member, { title: 'Kiln drift' });
    const other = await write('Kiln noise');
    const answer = await reply(other, 'Same here.', member);
    expect(await idsFound('@søren_plc')).toEqual([own.id, other.id]);
    expect((await find('Søren_PLC noise'))[0].match.commentId).toBe(answer.id);

    await ok(member.put('/api/users/profile', { username: 'loopsmith' }));
    expect(await idsFound('Søren_PLC')).toEqual([]);
    expect(await idsFound('loopsmith drift')).toEqual([own.id]);
    await ok(member.delete('/api/users/me'));
    expect(await idsFound('loopsmith')).toEqual([]);
  });
});

describe('order', () => {
  test('a title outranks a body that repeats the word, and a body a reply', async () => {
    const inTitle = await write('Why does the old palletiser stop so often in the morning?');
    const inBody = await write('Stops', 'palletiser '.repeat(20));
    const inReply = await write('Stops');
    await reply(inReply, 'palletiser');
    expect(await idsFound('palletiser')).toEqual([inTitle.id, inBody.id, inReply.id]);
  });

  test('an exact word in a body outranks a near one in a title', async () => {
    const exact = await write('Stops', 'The extrude step');
    const near = await write('Extrudeline stops');
    expect(await idsFound('extrude')).toEqual([exact.id, near.id]);
  });

  test('a name that stands whole outranks its words apart, also in a title', async () => {
    const whole = await write('Stops', 'It says Bad_LicenceExpired again');
    const apart = await write('Expired licence is bad', 'The licence is bad and expired');
    expect(await idsFound('BadLicenceExpired')).toEqual([whole.id, apart.id]);
    expect(await idsFound('bad licence expired')).toEqual([whole.id, apart.id]);
  });

  test('a solved thread wins a tie', async () => {
    const solved = await write('Blower surge', undefined, { isQuestion: true });
    const open = await write('Blower surge', undefined, { isQuestion: true });
    await solve(solved);
    expect(await idsFound('blower')).toEqual([solved.id, open.id]);
    expect(await idsFound('blower', { sortBy: 'newest' })).toEqual([open.id, solved.id]);
  });

  test('quotes mean a phrase, in a post or in any reply', async () => {
    const apart = await write('Washdown', 'The curtain blocks the light of the beam.');
    const together = await write('Washdown');
    for (let count = 0; count < 3; count++) await reply(together, 'Is the curtain light?');
    const answer = await reply(together, 'Align the light curtain.');
    expect(await idsFound('light curtain')).toContain(apart.id);
    expect(await find('“light curtain” washdown')).toMatchObject([
      { id: together.id, match: { commentId: answer.id } },
    ]);
    expect(await idsFound('"light of the beam"')).toEqual([apart.id]);
    expect(await idsFound('"light on the beam"')).toEqual([]);
  });

  test('all words must match, but a pasted message is found by its code', async () => {
    const post = await write('Class not registered', 'I get 0x80040111.');
    expect(await idsFound('registered zeppelin')).toEqual([]);
    const pasted = 'Retrieving the COM factory for component failed with error: 80040111';
    expect(await idsFound(pasted)).toEqual([post.id]);
  });
});

test('filters and paging', async () => {
  const other = await forum.member();
  const solved = await write('Digester foam', undefined, { isQuestion: true, tags: ['biogas'] });
  await solve(solved);
  const elsewhere = await createPost(other, { title: 'Digester', sectionId: SECTION.inTouch });
  for (let count = 0; count < 43; count++) await write(`Digester ${'very '.repeat(count)}hot`);

  expect(await idsFound('digester', { solved: true })).toEqual([solved.id]);
  expect(await idsFound('digester', { tag: 'Biogas' })).toEqual([solved.id]);
  expect(await idsFound('digester', { authorId: other.user.id })).toEqual([elsewhere.id]);
  expect(await idsFound('digester', { sectionId: SECTION.inTouch })).toEqual([elsewhere.id]);

  const paged = [];
  for (const offset of [0, 14, 28, 42])
    paged.push(...(await idsFound('digester', { limit: 14, offset })));
  expect(paged).toEqual(await idsFound('digester', { limit: 100 }));
  expect(new Set(paged).size).toBe(45);
  expect((await ask('digester')).headers.get('X-Total-Count')).toBe('45');
});

test('follows edits, deletions, a restore and an erasure', async () => {
  const admin = await forum.admin();
  const post = await write('Clarifier rake', 'torque', { tags: ['sludge'] });
  const answer = await reply(post, 'shearpin');
  await ok(author.put(`/api/posts/${post.id}`, { title: 'Thickener rake', tags: ['slurry'] }));
  await ok(author.put(`/api/comments/${answer.id}`, { content: '<p>coupling</p>' }));
  for (const gone of ['clarifier', 'sludge', 'shearpin']) expect(await idsFound(gone)).toEqual([]);
  expect(await idsFound('thickener torque slurry coupling')).toEqual([post.id]);

  await ok(author.delete(`/api/posts/${post.id}`));
  expect((await ask('coupling')).headers.get('X-Total-Count')).toBe('0');
  await ok(admin.post(`/api/posts/${post.id}/restore`));
  expect(await idsFound('coupling')).toEqual([post.id]);
  await ok(author.delete(`/api/comments/${answer.id}`));
  expect(await idsFound('coupling')).toEqual([]);

  await reply(post, 'gearbox');
  await ok(admin.delete(`/api/posts/${post.id}?permanent=true`));
  expect(await SearchEntryModel.countDocuments({ postId: post.id })).toBe(0);
});

describe('any text is a query', () => {
  test.each(['.*', '(', '"', '""', '\0', '$where', '__proto__ constructor', '\\', '😀', '^=@1'])(
    '%j finds nothing',
    async (search) => expect(await idsFound(search)).toEqual([]),
  );

  test('random text is answered', async () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ maxLength: 900, size: 'max' }),
    );
    const isAnswered = async (search) => (await ask(search)).status === 200;
    await fc.assert(fc.asyncProperty(text, isAnswered), { seed: 5, numRuns: 16 });
  });

  test('up to the limit', async () => {
    const refusal = await ask('a'.repeat(1001));
    expect(refusal).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining('1,000') },
    });
  });
});

test('the last word of the longest post is found', async () => {
  const log = Array.from({ length: 20_000 }, (_, line) => `E${line}`).join(' ');
  const post = await write('Trace', `${log} overtemperature`);
  await expect.poll(() => idsFound('overtemperature')).toEqual([post.id]);
  const [hit] = await find('overtemperature');
  expect(marked(hit)).toEqual(['overtemperature']);
  expect(await idsFound('E7 "E19999 overtemperature"')).toEqual([post.id]);
});

test('a catalogue number at the end of a long code block', async () => {
  const lines = Array.from({ length: 400 }, (_, n) => `DB${n}.DBX${n}.1 := M${n}.0;`);
  const content = `<pre><code>${lines.join('\n')}\n\tmlfb := '6ES7 212-1AE40-0XB0';</code></pre>`;
  const post = await createPost(author, { content });
  const [hit] = await find('6es72121ae400xb0');
  expect([hit.id, marked(hit)]).toEqual([post.id, ['6ES7 212-1AE40-0XB0']]);
});

test('a phrase is found on the one page of a log that has its words on all', async () => {
  const lines = 'The agitator is idle and the hoist has stalled. '.repeat(1_500);
  const post = await write('Shift log', `${lines}Then the Agitator: stalled! ${lines}`);
  await expect.poll(() => idsFound('"agitator stalled"')).toEqual([post.id]);
  expect(marked((await find('"agitator stalled"'))[0])).toContain('Agitator: stalled');
  expect(await idsFound('"stalled agitator"')).toEqual([]);
});
