import { beforeAll, describe, expect, test } from 'vitest';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { splitExclusions } from './engine/exclusions';

const forum = withForum();
let author;

beforeAll(async () => {
  author = await forum.admin();
});

const ask = (search, more = {}) =>
  forum.guest().get(`/api/posts?${new URLSearchParams({ search, ...more })}`);
const idsFound = async (search, more) => (await ok(ask(search, more))).map(({ id }) => id);
const setFound = async (search, more) => new Set(await idsFound(search, more));
const write = async (title, text = 'Details follow.', more = {}) =>
  (await createPost(author, { title, content: `<p>${text}</p>`, ...more })).id;

test.each([
  '-10722',
  'error -10722',
  '1756-L83E',
  'S7-1500',
  'a - b',
  'tool --verbose',
  'ping -t',
  'netstat -an',
  'supply -24V',
  '"java -jar"',
  'pump -',
  'pump -"..."',
  'pump -"unclosed',
])('%s leaves nothing out', (search) => {
  expect(splitExclusions(search)).toEqual({ wanted: search, exclusions: [] });
});

describe('a word with a dash before it', () => {
  let plain, near, holders;

  beforeAll(async () => {
    plain = await write('Modbus timeout');
    near = await write('Modbus bloat', 'A floatplane.', { sectionId: SECTION.inTouch });
    holders = [
      await write('Modbus float'),
      await write('Modbus order', `${'Some filler. '.repeat(400)}Two floats.`),
      await write('Modbus scaling', 'See the tag.', { tags: ['Float'] }),
      await write('Modbus values'),
    ];
    await createReply(author, { id: holders[3] }, { content: '<p>It is floating.</p>' });
  });

  test('leaves out its forms anywhere in a thread, but no prefix or typo', async () => {
    expect(await setFound('modbus')).toEqual(new Set([plain, near, ...holders]));
    expect(await setFound('modbus -float')).toEqual(new Set([plain, near]));
    expect(await setFound('-FLOAT, modbus')).toEqual(new Set([plain, near]));
    expect(await idsFound('modbus -float -timeout')).toEqual([near]);
  });

  test('goes with filters, sorts, totals and pages', async () => {
    expect(await idsFound('modbus -float', { sectionId: SECTION.inTouch })).toEqual([near]);
    const { body, headers } = await ask('modbus -float', { sortBy: 'newest', limit: 1, offset: 1 });
    expect([body.map(({ id }) => id), headers.get('X-Total-Count')]).toEqual([[plain], '2']);
  });

  test('finds nothing by itself, or against itself', async () => {
    for (const search of ['-float', '-"float"', 'timeout -timeout'])
      expect(await idsFound(search), search).toEqual([]);
  });

  test('keeps out an original that holds it, and lists the duplicate', async () => {
    const copy = await write('Swapped registers');
    await ok(author.put(`/api/posts/${copy}/duplicate`, { ofId: holders[0] }));
    expect(await idsFound('swapped')).toEqual([holders[0]]);
    expect(await idsFound('swapped -float')).toEqual([copy]);
  });
});

test.each([
  ['-S7-1500', 'an S7 1500', 'an S7-1200 at 1500 rpm'],
  ['-"1756-L83E"', 'a 1756L83E', 'a 1756-L81E'],
  ['-"light curtain"', 'the Light Curtain', 'a curtain, a light and a slight curtain'],
  ['-"uberlast relais"', 'das Überlast Relais', 'Relais ohne Überlast'],
  ['-Überlast', 'Ueberlast', 'Unterlast'],
  ['-readBlocking', 'readblocking', 'blocking a read'],
  ['-C#', 'in C#', 'in C++'],
  ['-变频器', '现场变频器过流', '现场电机过流'],
])('%s leaves out "%s" and keeps "%s"', async (exclusion, leftOut, kept) => {
  const subject = `case${Math.random().toString().slice(2, 12)}`;
  await write(subject, leftOut);
  const id = await write(subject, kept);
  expect(await idsFound(`${subject} ${exclusion}`)).toEqual([id]);
});

test('a pasted command finds its thread first, and pages go on with the rest', async () => {
  const command = await write('Will not start', 'I run java -Xmx2g -jar gateway.jar');
  const other = await write('Java version');
  await write('Java archive', 'Which jar is it, and is -Xmx2g enough?');

  expect(await idsFound('java -Xmx2g -jar')).toEqual([command, other]);
  expect(await idsFound('java -Xmx2g -jar', { limit: 1 })).toEqual([command]);
  expect(await idsFound('java -Xmx2g -jar', { offset: 1 })).toEqual([other]);
  expect(await idsFound('java -Xmx2g -jar gateway.jar')).toEqual([command]);
  expect(await idsFound('-jar')).toEqual([command]);
});
