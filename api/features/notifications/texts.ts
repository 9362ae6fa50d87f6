import { isolate } from '@common/direction';
import type { SharedLine } from '@common/notification-lines';
import { formatNumber } from '@common/numbers';
import type { Notification, NotificationType } from '@common/schemas/notifications';
import type { NotificationRecord } from '@api/db/models/notification';

interface Words {
  /** Who did it. */
  who: string;
  /** The thread's title in quotes; null if it is erased. */
  thread: string | null;
  /** `post “Title”` or `reply in “Title”`. */
  writing: string;
  note: string;
}

type Text = [title: string, message: (words: Words) => string];

const did =
  (deed: string) =>
  ({ who, thread }: Words): string =>
    `${who} ${deed} ${thread ?? ''}`;

const TEXTS: Record<NotificationType, Text> = {
  comment_reply: ['New reply', did('replied in')],
  post_like: ['Your post was liked', did('liked your post')],
  comment_like: ['Your reply was liked', did('liked your reply in')],
  solution_accepted: ['Solution accepted', did('accepted your reply as the solution to')],
  mention: ['You were mentioned', did('mentioned you in')],
  new_post: ['New post', did('posted')],
  solution_edited: ['Your solution was edited', did('edited the accepted solution to')],
  solution_reminder: [
    'Is your question answered?',
    ({ thread }) => `Did one of the replies solve ${thread ?? ''}?`,
  ],
  staff_edit: ['Edited by staff', ({ who, writing }) => `${who} edited your ${writing}`],
  staff_move: [
    'Your post was moved',
    ({ who, thread }) =>
      `${who} moved ${thread ? `your post ${thread}` : 'a post of yours to where you cannot read it'}`,
  ],
  staff_duplicate: ['Closed as a duplicate', did('linked an earlier thread to your post')],
  staff_delete_post: [
    'Your post was deleted',
    ({ who, thread }) => `${who} deleted ${thread ? `your post ${thread}` : 'a post of yours'}`,
  ],
  staff_delete_comment: [
    'Your reply was deleted',
    ({ who, thread }) =>
      `${who} deleted ${thread ? `your reply in ${thread}` : 'a reply of yours'}`,
  ],
  approved: ['Approved', ({ writing }) => `Staff approved your ${writing}`],
  // It does not say who flagged.
  hidden_by_flags: [
    'Hidden for review',
    ({ writing }) => `Members flagged your ${writing}. It is hidden until staff have looked at it`,
  ],
  warning: ['A warning from the staff', ({ who, note }) => `${who}: ${isolate(note)}`],
  review: ['Waiting for review', ({ who, writing }) => `${who}’s ${writing}`],
  flag: ['New flag', ({ who, writing }) => `${who} flagged the ${writing}`],
};

const handleOf = (username: string): string => isolate(`@${username}`);
const quoted = (title: string): string => `“${isolate(title)}”`;

export function describe(
  { type, commentId, note = '' }: NotificationRecord,
  actorName: string,
  postTitle: string | null,
): Pick<Notification, 'title' | 'message'> {
  const [title, message] = TEXTS[type];
  const thread = postTitle === null ? null : quoted(postTitle);
  const writing = `${commentId === null ? 'post' : 'reply in'} ${thread ?? ''}`;
  return { title, message: message({ who: handleOf(actorName), thread, writing, note }) };
}

/** Several notifications in one line. */
export interface Many {
  count: number;
  isRead: boolean;
  /** Of some of those who acted, the latest first. Of all, if they are one or two. */
  names: string[];
  actorCount: number;
  /** Whether they are about the post itself, and about how many replies. */
  hasPost: boolean;
  replyCount: number;
}

/** Two names at most, so that a phone has room for the thread's title. */
function whoOf({ names, actorCount }: Many): string {
  const handles = names.map(handleOf);
  if (actorCount <= 2) return handles.join(' and ');
  return `${handles[0] ?? ''} and ${formatNumber(actorCount - 1)} others`;
}

function likedOf({ hasPost, replyCount }: Many): string {
  if (replyCount === 0) return 'post';
  return `${hasPost ? 'post and ' : ''}${replyCount === 1 ? 'reply' : 'replies'} in`;
}

export function describeMany(
  line: SharedLine,
  many: Many,
  postTitle: string | null,
): Pick<Notification, 'title' | 'message'> {
  const deed = line === 'replies' ? 'replied in' : `liked your ${likedOf(many)}`;
  return {
    title: `${formatNumber(many.count)} ${many.isRead ? '' : 'new '}${line}`,
    message: `${whoOf(many)} ${deed} ${quoted(postTitle ?? '')}`,
  };
}
