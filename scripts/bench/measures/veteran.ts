import { reserveIds } from '@api/db/ids';
import { NotificationModel } from '@api/db/models/notification';
import { PostModel } from '@api/db/models/post';
import { TagModel } from '@api/db/models/tag';
import { TagWatchModel } from '@api/db/models/tag-watch';
import { UserModel } from '@api/db/models/user';
import { ThreadStateModel } from '@api/db/models/watch';
import { ok, type Member } from '@api/testing/client';
import { SECTION } from '@api/testing/content';
import { withSessions } from '@api/testing/members';
import { factRow, figure, type Row } from '../report';
import type { Stage } from '../stage';
import { inRotation, percentile, timed } from '../timing';
import { timeReads } from '../uncached';

const THREADS_READ = 10_000;
const READS = 21;
const TARGET_MS = 150;

/** The threads are spread over all years. Half are watched, a tenth unread, and 1 in 50 bookmarked. */
async function storeReading(userId: number, posts: number): Promise<void> {
  const every = Math.max(1, Math.floor(posts / THREADS_READ));
  const read = await PostModel.find(
    { _id: { $mod: [every, 0] } },
    'lastReplyPosition authorId createdAt',
  )
    .limit(THREADS_READ)
    .lean();
  await ThreadStateModel.insertMany(
    read.map(({ _id: postId, lastReplyPosition }, at) => ({
      userId,
      postId,
      isWatching: at % 2 === 0,
      isBookmarked: at % 50 === 0,
      readPosition: at % 10 === 0 ? 0 : lastReplyPosition,
    })),
    { lean: true },
  );
  const firstId = await reserveIds(NotificationModel.collection.name, read.length);
  await NotificationModel.insertMany(
    read.map(({ _id: postId, authorId: actorId, createdAt }, at) => ({
      _id: firstId + at,
      key: `sample ${postId}`,
      type: 'new_post',
      isRead: at % 10 > 0,
      userId,
      actorId,
      postId,
      commentId: null,
      createdAt,
    })),
    { lean: true },
  );
}

function pathsFor(userId: number, tagName: string): Record<string, string> {
  const tag = `tag=${encodeURIComponent(tagName)}`;
  const lists = {
    Unread: 'unread=true',
    'Unread, in a section, by likes': `unread=true&sectionId=${SECTION.ignition}&sortBy=popular`,
    'Unread, with the commonest tag': `unread=true&${tag}`,
    Watching: 'watching=true',
    'Watching, with that tag, by views': `watching=true&${tag}&sortBy=mostViews`,
    Bookmarks: 'bookmarked=true',
    Mine: 'mine=true',
    'No replies yet': 'noReplies=true',
    'No replies yet, in a section, by views': `noReplies=true&sectionId=${SECTION.ignition}&sortBy=mostViews`,
    'No replies yet, with that tag': `noReplies=true&${tag}`,
    'A search that leaves out a common word': 'search=modbus+-plc',
  };
  return {
    ...Object.fromEntries(
      Object.entries(lists).map(([name, query]) => [name, `/api/posts?${query}`]),
    ),
    'The count on Unread': '/api/posts/unread/count',
    'Questions you could answer': '/api/posts/suggested',
    'The bell’s lines, of 10,000 notifications': '/api/notifications/lines',
    'Their profile': `/api/users/${userId}`,
    'Their replies': `/api/users/${userId}/comments`,
    'Their solutions': `/api/users/${userId}/comments?accepted=true`,
    'The tags that they solve most': `/api/users/${userId}/solved-tags`,
    'Top solvers, ever': '/api/solvers',
    'Top solvers, this month, in a section': `/api/solvers?period=month&sectionId=${SECTION.ignition}`,
  };
}

async function rowOf(reader: Member, name: string, path: string): Promise<Row> {
  const time = percentile(await timeReads(reader, Array<string>(READS).fill(path)), 0.5);
  return factRow(name, figure(time, 'ms'), `${TARGET_MS} ms`, time < TARGET_MS);
}

/** The lists of the member who has written most, after reading 10,000 threads. None is cached. */
export async function* measureVeteran({ server, posts, memberIds }: Stage): AsyncGenerator<Row> {
  const userId = inRotation(memberIds, 0);
  const user = await UserModel.findByIdAndUpdate(userId, { wroteAt: Number.MAX_SAFE_INTEGER })
    .orFail()
    .lean();
  const reader = inRotation(await withSessions(server, [user]), 0);
  const tag = await TagModel.findOne().sort({ postCount: -1 }).orFail().lean();
  try {
    await storeReading(userId, posts);
    await TagWatchModel.create({ userId, tagId: tag._id });
    for (const [name, path] of Object.entries(pathsFor(userId, tag.name)))
      yield await rowOf(reader, name, path);

    await ok(reader.put(`/api/sections/${SECTION.ignition}/mute`));
    yield await rowOf(reader, 'The feed, with a section muted', '/api/posts');
    await ok(reader.delete(`/api/sections/${SECTION.ignition}/mute`));
    const marking = await timed(() => ok(reader.put('/api/posts/unread/read-all')));
    yield factRow('Mark all read, once', figure(marking, 'ms'), '2,000 ms', marking < 2000);
  } finally {
    await Promise.all([
      ThreadStateModel.deleteMany({ userId }),
      TagWatchModel.deleteMany({ userId }),
      NotificationModel.deleteMany({ userId }),
    ]);
  }
}
