import { beforeAll, expect, test } from 'vitest';
import { FULL_SIGHT } from '@api/access/sight';
import { anyoneWith } from '@api/access/viewer';
import { analyseHeading } from '@api/content/passages';
import { analyseOpening } from '@api/content/prepare';
import { PostModel } from '@api/db/models/post';
import { SearchEntryModel } from '@api/db/models/search-entry';
import { entriesOf } from '@api/features/search-index/indexing';
import { withForum } from '@api/testing/forum';
import { newPost } from '../import/records';
import { searchPosts } from './queries';

// A lookup reads only so many entries. These words are in more than that, and the threads that
// matter are the oldest.

withForum();

const THREADS = 1_300;
const BUSY = [1_004, 1_003, 1_002, 1_001];
const OLDEST = [
  { title: 'Alarm pump', text: 'See below' },
  { title: 'Noise', text: 'The pump shows cavitation' },
  { title: 'Noise', text: 'The pump again', sectionId: 3 },
  { title: 'Noise', text: 'Ping' },
  { title: 'Noise', text: 'The profinet cable' },
];

beforeAll(async () => {
  const threads = Array.from({ length: THREADS }, (_, at) => {
    const usual = { title: 'Pump with an alarm', text: 'pump alarm', sectionId: 2 };
    const { text, ...fields } = { ...usual, ...OLDEST[at] };
    const post = newPost({
      _id: at + 1,
      authorId: 1,
      answerState: 'none',
      content: text,
      createdAt: new Date(Date.UTC(2020, 0, at + 1)),
      ...fields,
    });
    const written = { title: analyseHeading(post.title), text: analyseOpening(text) };
    return {
      post,
      entries: entriesOf({
        postId: post._id,
        commentId: null,
        authorId: 1,
        sectionId: post.sectionId,
        ...written,
      }),
    };
  });
  let commentId = 0;
  const replies = (postId, count, text) =>
    Array.from({ length: count }, () =>
      entriesOf({
        postId,
        commentId: ++commentId,
        authorId: 1,
        sectionId: 2,
        text: analyseOpening(text),
      }),
    );
  const entries = [
    ...threads.map(({ entries }) => entries),
    ...replies(THREADS, THREADS, 'ping'),
    ...BUSY.flatMap((postId) => replies(postId, 1_200, 'profinet cable')),
  ];
  await PostModel.insertMany(
    threads.map(({ post }) => post),
    { lean: true },
  );
  await SearchEntryModel.insertMany(entries.flat(), { lean: true });
});

async function idsFound(search, filter = {}) {
  const { hits } = await searchPosts(anyoneWith(FULL_SIGHT), filter, {
    search,
    limit: 5,
    offset: 0,
  });
  return hits.map((hit) => hit.post._id);
}

test('the oldest thread comes first for its own title', async () => {
  expect((await idsFound('Alarm pump'))[0]).toBe(1);
});

test('a rare word brings up an old thread that also has the common one', async () => {
  expect(await idsFound('pump cavitation')).toEqual([2]);
});

test('a narrow filter finds an old thread by a common word', async () => {
  expect(await idsFound('pump', { sectionId: { $in: [3] } })).toEqual([3]);
});

test('so do its days, however many threads they hold', async () => {
  const day = (number) => new Date(Date.UTC(2020, 0, number));
  expect(await idsFound('pump', { createdAt: { $gte: day(3), $lt: day(4) } })).toEqual([3]);
  expect(await idsFound('pump', { createdAt: { $lt: day(1_100) } })).toContain(1_099);
});

test('leaving out a common word brings up the old threads that lack it', async () => {
  expect((await idsFound('pump -alarm')).toSorted()).toEqual([2, 3]);
  expect((await idsFound('pump -"pump alarm"')).toSorted()).toEqual([1, 2, 3]);
});

test('a word is left out wherever it stands, however long other threads are', async () => {
  expect(await idsFound('noise -profinet -pump')).toEqual([4]);
});

test('one very long thread does not hide the others', async () => {
  expect(await idsFound('ping')).toEqual([4, THREADS]);
});

test.each(['profinet', 'profinet cable', 'cable noise', 'profin', 'profniet'])(
  'nor do several: %s',
  async (search) => expect(await idsFound(search)).toContain(5),
);
