import { beforeAll, expect, test } from 'vitest';
import { PostModel } from '@api/db/models/post';
import { SearchEntryModel } from '@api/db/models/search-entry';
import { withForum } from '@api/testing/forum';
import { newPost } from '../import/records';
import { openingEntry, replyEntry } from './entries';
import { searchPosts } from './queries';

// A lookup reads only so many entries. These words are in more than that, and the threads that
// matter are the oldest.

withForum();

const THREADS = 1_300;
const OLDEST = [
  { title: 'Alarm pump', text: 'See below' },
  { title: 'Noise', text: 'The pump shows cavitation' },
  { title: 'Noise', text: 'The pump again', sectionId: 3 },
  { title: 'Noise', text: 'Ping' },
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
      ...fields,
    });
    return { post, entry: openingEntry(post, text, []) };
  });
  const longThread = Array.from({ length: THREADS }, (_, at) =>
    replyEntry({ _id: at + 1, postId: THREADS, authorId: 1 }, 'ping'),
  );
  await PostModel.insertMany(
    threads.map(({ post }) => post),
    { lean: true },
  );
  await SearchEntryModel.insertMany([...threads.map(({ entry }) => entry), ...longThread], {
    lean: true,
  });
});

async function idsFound(search, filter = {}) {
  const { hits } = await searchPosts(
    { isDeleted: false, ...filter },
    { search, limit: 5, offset: 0 },
  );
  return hits.map((hit) => hit.postId);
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

test('one very long thread does not hide the others', async () => {
  expect(await idsFound('ping')).toEqual([4, THREADS]);
});
