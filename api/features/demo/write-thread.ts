import type { Viewer } from '@api/access/viewer';
import { CommentModel } from '@api/db/models/comment';
import { NotificationModel } from '@api/db/models/notification';
import { PostModel } from '@api/db/models/post';
import { SectionModel } from '@api/db/models/section';
import { createComment } from '@api/features/threads/actions/create-comment';
import { createPost } from '@api/features/threads/actions/create-post';
import { setPostMark } from '@api/features/threads/actions/pin-and-lock';
import { setSolution } from '@api/features/threads/actions/solution';
import { noteView } from '@api/features/threads/actions/views';
import { setLike } from '../likes/actions';
import type { SampleRole } from './samples/members';
import type { SampleThread } from './samples/thread';

export type Cast = Record<SampleRole, Viewer>;

const MINUTE = 60_000;

/** Writes through the same actions as members do, so every count is true, then turns the clock back. */
export async function writeThread(cast: Cast, thread: SampleThread): Promise<void> {
  const { title, html, tags, isQuestion } = thread;
  const author = cast[thread.by];
  // An admin may have renamed the sections of a forum that has no posts yet.
  const section =
    (await SectionModel.findOne({
      name: thread.section,
      _id: { $nin: cast.member.sight.hiddenSectionIds },
    }).lean()) ??
    (await SectionModel.findOne({ isAdminOnly: false, readGroupIds: null, parentId: null })
      .orFail()
      .lean());
  const { id: postId } = await createPost(author, {
    title,
    content: html,
    tags,
    isQuestion,
    sectionId: section._id,
  });

  async function likeAndDate(
    commentId: number | null,
    likedBy: SampleRole[],
    createdAt: Date,
  ): Promise<void> {
    await Promise.all(likedBy.map((role) => setLike(cast[role], { postId, commentId }, true)));
    await NotificationModel.updateMany({ postId, commentId }, { createdAt });
    for (const role of likedBy) noteView(postId, role);
  }

  const createdAt = new Date(Date.now() - thread.hoursAgo * 60 * MINUTE);
  await likeAndDate(null, thread.likedBy ?? [], createdAt);
  noteView(postId, thread.by);

  let lastActivityAt = createdAt;
  let previousId: number | null = null;
  for (const reply of thread.replies) {
    const parentId: number | null = reply.answersPrevious ? previousId : null;
    const { id } = await createComment(cast[reply.by], postId, { content: reply.html, parentId });
    if (reply.isSolution) await setSolution(author, id, true);
    lastActivityAt = new Date(createdAt.getTime() + reply.minutesLater * MINUTE);
    await CommentModel.updateOne({ _id: id }, { createdAt: lastActivityAt });
    await likeAndDate(id, reply.likedBy ?? [], lastActivityAt);
    noteView(postId, reply.by);
    previousId = id;
  }
  await PostModel.updateOne({ _id: postId }, { createdAt, lastActivityAt });
  if (thread.isPinned) await setPostMark(cast.admin, postId, 'pin', true);
}
