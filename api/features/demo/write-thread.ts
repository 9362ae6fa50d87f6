import { HOUR_MS, MINUTE_MS } from '@common/durations';
import type { Viewer } from '@api/access/viewer';
import { CommentModel } from '@api/db/models/comment';
import { NotificationModel } from '@api/db/models/notification';
import { PostModel } from '@api/db/models/post';
import { SectionModel } from '@api/db/models/section';
import { markReadUpTo } from '@api/features/reading/actions';
import { createComment } from '@api/features/threads/actions/create-comment';
import { createPost } from '@api/features/threads/actions/create-post';
import { setPostMark } from '@api/features/threads/actions/pin-and-lock';
import { setSolution } from '@api/features/threads/actions/solution';
import { noteView } from '@api/features/threads/actions/views';
import { finishUpload } from '@api/features/uploads/actions/finish';
import { startUpload } from '@api/features/uploads/actions/send';
import { ticketIdOf } from '@api/features/uploads/keys';
import { setBookmark, setThreadWatch } from '@api/features/watches/actions';
import { storage } from '@api/storage/storage';
import { setLike } from '../likes/actions';
import { LAST_VISIT_HOURS_AGO, type SampleRole } from './samples/members';
import type { SampleThread } from './samples/thread';

// The samples are written through the same actions as members use, so every count is true.

export type Cast = Record<SampleRole, Viewer>;

export const hoursAgo = (hours: number): Date => new Date(Date.now() - hours * HOUR_MS);

/** An admin may have renamed the sections of a forum that has no posts yet. */
async function findSectionId({ sight }: Viewer, name: string): Promise<number> {
  const section =
    (await SectionModel.findOne({ name, _id: { $nin: sight.hiddenSectionIds } }).lean()) ??
    (await SectionModel.findOne({ isAdminOnly: false, readGroupIds: null, parentId: null })
      .orFail()
      .lean());
  return section._id;
}

async function readUpToLastVisit(
  member: Viewer,
  postId: number,
  thread: SampleThread,
): Promise<void> {
  const minutesToVisit = (thread.hoursAgo - LAST_VISIT_HOURS_AGO) * 60;
  if (minutesToVisit < 0) return;
  const seen = thread.replies.filter(({ minutesLater }) => minutesLater < minutesToVisit);
  await markReadUpTo(member, postId, seen.length);
}

/** Returns the file's address. */
async function upload(member: Viewer, name: string, text: string): Promise<string> {
  const bytes = Buffer.from(text);
  const { uploadURL } = await startUpload(member, { name, size: bytes.length }, '');
  await (await storage()).write(`incoming/${ticketIdOf(uploadURL) ?? ''}`, bytes, bytes.length);
  return (await finishUpload(member, uploadURL)).url;
}

/** Returns the id of the new post. */
export async function writePost(cast: Cast, thread: SampleThread): Promise<number> {
  const { by, title, html, tags, isQuestion, file } = thread;
  const sectionId = await findSectionId(cast.member, thread.section);
  const attachments = file && [await upload(cast[by], file.name, file.text())];
  const post = { title, content: html, tags, isQuestion, sectionId, attachments };
  return (await createPost(cast[by], post)).id;
}

/** Writes all that followed the post, and dates it all back. */
export async function playThread(cast: Cast, postId: number, thread: SampleThread): Promise<void> {
  if (thread.kept === 'watched') await setThreadWatch(cast.member, postId, true);
  if (thread.kept === 'bookmarked') await setBookmark(cast.member, postId, true);

  async function like(commentId: number | null, likedBy: SampleRole[] = []): Promise<void> {
    await Promise.all(likedBy.map((role) => setLike(cast[role], { postId, commentId }, true)));
    for (const role of likedBy) noteView(postId, role);
  }

  const createdAt = hoursAgo(thread.hoursAgo);
  await NotificationModel.updateMany({ postId }, { createdAt });
  noteView(postId, thread.by);

  let lastActivityAt = createdAt;
  let previousId: number | null = null;
  for (const reply of thread.replies) {
    const parentId: number | null = reply.answersPrevious ? previousId : null;
    const content = typeof reply.html === 'string' ? reply.html : reply.html(postId);
    const { id } = await createComment(cast[reply.by], postId, { content, parentId });
    await like(id, reply.likedBy);
    lastActivityAt = new Date(createdAt.getTime() + reply.minutesLater * MINUTE_MS);
    await CommentModel.updateOne({ _id: id }, { createdAt: lastActivityAt });
    if (reply.isSolution) await setSolution(cast[thread.by], id, true);
    await NotificationModel.updateMany({ postId, commentId: id }, { createdAt: lastActivityAt });
    noteView(postId, reply.by);
    previousId = id;
  }
  await readUpToLastVisit(cast.member, postId, thread);

  // The post's own likes come last, so that those of a thread that went on overnight are news.
  await like(null, thread.likedBy);
  const undated = { postId, createdAt: { $gt: lastActivityAt } };
  await NotificationModel.updateMany(undated, { createdAt: lastActivityAt });
  await PostModel.updateOne({ _id: postId }, { createdAt, lastActivityAt });
  if (thread.isPinned) await setPostMark(cast.admin, postId, 'pin', true);
}
