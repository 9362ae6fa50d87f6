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

/** MongoDB does the grouping, so a line's figure is true however many notifications it has. */
export async function listNotificationLines(
  { id: userId, sight }: Viewer,
  { limit = LIMITS.pageSize, offset = 0, cursor }: NotificationQuery,
): Promise<Page<NotificationLine>> {
  const page = [
    { $match: olderThan(cursor) },
    { $sort: NEWEST_FIRST },
    { $skip: offset },
    { $limit: limit + 1 },
  ];
  const [found] = await NotificationModel.aggregate<{
    records: LineRecord[];
    counted: { total: number }[];
  }>([
    { $match: await whereInSight(sight, NotificationModel, { userId }) },
    { $sort: NEWEST_FIRST },
    ...INTO_LINES,
    { $facet: { records: page, counted: [{ $count: 'total' }] } },
  ]);
  const { records = [], counted = [] } = found ?? {};
  return {
    items: await presentLines(sight, records.slice(0, limit)),
    total: counted[0]?.total ?? 0,
    next: cursorAfter(records, limit),
  };
}
