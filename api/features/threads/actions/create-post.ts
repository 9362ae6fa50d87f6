import type { CreatePostInput, Post } from '@common/schemas/posts';
import { findPosts, loadWholePost } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import type { Viewer } from '@api/access/viewer';
import { analyseHeading, analyseTags } from '@api/content/passages';
import { nextId } from '@api/db/ids';
import { TALLIES_KEY } from '@api/db/keys';
import { PostModel } from '@api/db/models/post';
import { transaction } from '@api/db/transaction';
import { notifyOfWritings } from '@api/features/notifications/actions/fan-out';
import { indexNew } from '@api/features/search-index/indexing';
import { subjectsOf } from '@api/features/search-index/subjects';
import { indexLaterPassages } from '@api/features/search-index/tasks';
import { refuseUntouchedTemplate } from '@api/features/sections/templates';
import { resolveTags } from '@api/features/tags/actions';
import { currentTagNames } from '@api/features/tags/names';
import { updateTallies } from '@api/features/tallies/tallies';
import { announceNewLinks } from '@api/features/thread-links/announce';
import { claimFiles } from '@api/features/uploads/claims';
import { joinThreads } from '@api/features/watches/actions';
import { presentPost } from '../post-presenter';
import { asSeenBy } from '../queries/viewer-state';
import { readContent, requireOpenSection, textFields } from './input';
import { announcePost } from './save-post';

export async function createPost(
  viewer: Viewer,
  input: CreatePostInput,
  idempotencyKey: string | null = null,
): Promise<Post> {
  const text = await readContent(viewer, input.content, 'Content');
  const { title, sectionId } = input;
  const tags = await currentTagNames(viewer.sight, input.tags ?? []);
  const analysed = { title: analyseHeading(title), tags: analyseTags(tags), text };
  const authorId = viewer.id;

  const created = await transaction([TALLIES_KEY], async (tx) => {
    const sent = { authorId, idempotencyKey };
    const [first] = idempotencyKey ? await findPosts(FULL_SIGHT, sent, { evenIfHidden: true }) : [];
    if (first) return (await presentPost(await loadWholePost(viewer.sight, first._id))).whole;

    await requireOpenSection(viewer, sectionId);
    await refuseUntouchedTemplate(sectionId, text.content);
    const _id = await nextId(PostModel);
    const place = { postId: _id, commentId: null };
    const createdAt = new Date();
    const document = await PostModel.create({
      _id,
      title,
      sectionId,
      authorId,
      idempotencyKey,
      ...textFields(text),
      ...(await claimFiles(viewer, place, { ...input, content: text.content }, null)),
      tagIds: await resolveTags(tx, viewer.sight, tags),
      answerState: input.isQuestion ? 'unanswered' : 'none',
      createdAt,
      lastActivityAt: createdAt,
    });
    const post = document.toObject();
    // This writes the section, so the post cannot land in one that is being deleted.
    await updateTallies(tx, [], [post]);
    await indexNew(tx, [{ ...place, authorId, sectionId, ...analysed }]);
    tx.touch(...subjectsOf(analysed.title, analysed.tags));
    const whole = await announcePost(tx, post, 'post:created');
    await announceNewLinks(tx, post, post);
    await joinThreads(tx, [{ authorId, postId: _id, position: 0 }]);
    const occasion = { type: 'new_post', actorId: authorId, ...place } as const;
    await notifyOfWritings(tx, [{ post, occasion, mentions: text.mentions }]);
    return whole;
  });
  if (text.isLong) await indexLaterPassages({ postId: created.id, commentId: null });
  return asSeenBy(viewer, created);
}
