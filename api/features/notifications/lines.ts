import type { PipelineStage } from 'mongoose';
import { LIMITS } from '@common/limits';
import { SHARED_LINES, sharedLineOf } from '@common/notification-lines';
import type { NotificationLine, NotificationQuery } from '@common/schemas/notifications';
import { whereInSight } from '@api/access/records';
import type { Sight } from '@api/access/sight';
import type { Viewer } from '@api/access/viewer';
import { NotificationModel, type NotificationRecord } from '@api/db/models/notification';
import { loadAuthors } from '@api/features/members/authors';
import { cursorAfter, NEWEST_FIRST, olderThan, type Page } from '@api/http/paging';
import { loadPresentable, presentNotification } from './presenter';
import { describeMany, type Many } from './texts';

/** The newest notification of a line, with what sums up the rest. */
interface LineRecord extends NotificationRecord, Omit<Many, 'names'> {
  /** Any two of those who acted. */
  actorIds: number[];
  firstCommentId: number | null;
}

const LINE_KEY = {
  $switch: {
    branches: Object.entries(SHARED_LINES).map(([name, types]) => ({
      case: { $in: ['$type', types] },
      then: { name, postId: '$postId' },
    })),
    default: '$_id',
  },
};

/** Turns a member's notifications, newest first, into their lines in no order. */
const INTO_LINES: PipelineStage[] = [
  {
    $group: {
      _id: { line: LINE_KEY, isRead: '$isRead' },
      newest: { $first: '$$ROOT' },
      firstCommentId: { $last: '$commentId' },
      count: { $sum: 1 },
      actorIds: { $addToSet: '$actorId' },
      commentIds: { $addToSet: '$commentId' },
    },
  },
  {
    $project: {
      record: {
        $mergeObjects: [
          '$newest',
          {
            count: '$count',
            firstCommentId: '$firstCommentId',
            actorIds: { $slice: ['$actorIds', 2] },
            actorCount: { $size: '$actorIds' },
            hasPost: { $in: [null, '$commentIds'] },
            replyCount: { $size: { $setDifference: ['$commentIds', [null]] } },
          },
        ],
      },
    },
  },
  // Of a line's two halves, the unread one wins.
  { $sort: { '_id.isRead': 1 } },
  { $group: { _id: '$_id.line', record: { $first: '$record' } } },
  { $replaceWith: '$record' },
];

const namedIn = ({ actorId, actorIds }: LineRecord): number[] => [
  ...new Set([actorId, ...actorIds]),
];

async function presentLines(sight: Sight, records: LineRecord[]): Promise<NotificationLine[]> {
  const actorOf = await loadAuthors(records.flatMap(namedIn));
  return (await loadPresentable(sight, records)).map(({ record, postTitle }) => {
    const { type, count, isRead, actorId } = record;
    const newest = presentNotification(record, actorOf(actorId).username, postTitle);
    const shared = sharedLineOf(type);
    if (!shared || count === 1) return { ...newest, count };
    const names = namedIn(record).map((id) => actorOf(id).username);
    return {
      ...newest,
      ...describeMany(shared, { ...record, names }, postTitle),
      ...(!isRead && { commentId: record.firstCommentId }),
      count,
    };
  });
}

interface Head extends Pick<NotificationRecord, '_id' | 'createdAt' | 'postId'> {
  /** Its line's `LINE_KEY`. */
  key: unknown;
}

/** The notification that places each line of a page, and the number of all lines. */
async function findHeads(
  filter: object,
  { limit = LIMITS.pageSize, offset = 0, cursor }: NotificationQuery,
): Promise<Page<Head>> {
  // Objects compare field by field: the greatest is the newest unread one, or else the newest.
  const head = {
    isUnread: { $not: '$isRead' },
    createdAt: '$createdAt',
    _id: '$_id',
    postId: '$postId',
  };
  const page = [
    { $replaceWith: { $mergeObjects: ['$head', { key: '$_id' }] } },
    { $match: olderThan(cursor) },
    { $sort: NEWEST_FIRST },
    { $skip: offset },
    { $limit: limit + 1 },
  ];
  const [found] = await NotificationModel.aggregate<{
    heads: Head[];
    counted: { total: number }[];
  }>([
    { $match: filter },
    { $group: { _id: LINE_KEY, head: { $max: head } } },
    { $facet: { heads: page, counted: [{ $count: 'total' }] } },
  ]);
  const { heads = [], counted = [] } = found ?? {};
  return {
    items: heads.slice(0, limit),
    total: counted[0]?.total ?? 0,
    next: cursorAfter(heads, limit),
  };
}

/** Only the lines of one page are summed up, and their figures are true however large. */
export async function listNotificationLines(
  { id: userId, sight }: Viewer,
  query: NotificationQuery,
): Promise<Page<NotificationLine>> {
  const page = await findHeads(await whereInSight(sight, NotificationModel, { userId }), query);
  const keys = page.items.map(({ key }) => key);
  const records = await NotificationModel.aggregate<LineRecord>([
    { $match: { userId, postId: { $in: page.items.map(({ postId }) => postId) } } },
    { $match: { $expr: { $in: [LINE_KEY, { $literal: keys }] } } },
    { $sort: NEWEST_FIRST },
    ...INTO_LINES,
    { $sort: NEWEST_FIRST },
  ]);
  return { ...page, items: await presentLines(sight, records) };
}
