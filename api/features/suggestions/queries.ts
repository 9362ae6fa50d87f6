import type { SuggestedPost } from '@common/schemas/suggestions';
import { findLatestThreadsOf, findThreadsRepliedTo } from '@api/access/comments';
import { cachedPosts, findPosts } from '@api/access/posts';
import type { Viewer } from '@api/access/viewer';
import { OPEN_BY_TAG_INDEX, POST_ORDERS, type PostSummary } from '@api/db/models/post';
import type { SectionRecord } from '@api/db/models/section';
import { TagModel } from '@api/db/models/tag';
import { TagWatchModel } from '@api/db/models/tag-watch';
import { UserModel } from '@api/db/models/user';
import { cachedSections, familyOf } from '@api/features/sections/queries';
import { spellingIn } from '@api/features/tags/names';
import { previewsOf } from '@api/features/threads/queries/previews';
import { inSlices } from '@api/system/slices';
import { rankQuestions, type Question } from './rank';
import { toLabel } from './terms';

const FIELDS = ['title', 'tagIds', 'sectionId', 'createdAt', 'repliesCount', 'solverId'] as const;
type Thread = Pick<PostSummary, '_id' | (typeof FIELDS)[number]>;
const fields = FIELDS.join(' ');

// These bound the work, however large the forum and however much the member has written.
const MOST = { solutions: 100, replies: 100, newest: 200, tagged: 100, tags: 100 };

const byId = (threads: Thread[]): Map<number, Thread> =>
  new Map(threads.map((thread) => [thread._id, thread]));

/** Other members' threads that they have lately solved, then those that they have replied to. */
async function loadAnswered({ id, sight }: Viewer): Promise<Thread[]> {
  const [solved, repliedIds] = await Promise.all([
    findPosts(sight, { solverId: id }, { fields }).sort({ solvedAt: -1 }).limit(MOST.solutions),
    findLatestThreadsOf(id, MOST.replies),
  ]);
  const others = { _id: { $in: repliedIds }, authorId: { $ne: id } };
  const replied = await findPosts(sight, others, { fields }).hint({ _id: 1 });
  return [...byId([...solved, ...replied]).values()];
}

/** The newest open questions, and the newest with these tags, which in a busy forum reach further back. */
async function loadOpen(
  viewer: Viewer,
  sections: SectionRecord[],
  tagIds: number[],
): Promise<Thread[]> {
  const muted = viewer.mutedSectionIds.flatMap((id) => familyOf(id, sections));
  const open = {
    answerState: 'unanswered',
    isLocked: false,
    authorId: { $ne: viewer.id },
    sectionId: { $nin: muted.map(({ _id }) => _id) },
    _id: { $nin: viewer.mutedPostIds },
  };
  const newest = (filter: object): ReturnType<typeof findPosts> =>
    findPosts(viewer.sight, { ...open, ...filter }, { fields }).sort(POST_ORDERS.newest);
  const found = await Promise.all([
    newest({}).limit(MOST.newest),
    tagIds.length > 0
      ? newest({ tagIds: { $in: tagIds } })
          .hint(OPEN_BY_TAG_INDEX)
          .limit(MOST.tagged)
      : [],
  ]);
  const questions = byId(found.flat());
  for (const id of await findThreadsRepliedTo(viewer.id, [...questions.values()]))
    questions.delete(id);
  return [...questions.values()];
}

async function describe(
  threads: Thread[],
  sections: SectionRecord[],
): Promise<Map<number, Question>> {
  const tagIds = [...new Set(threads.flatMap((thread) => thread.tagIds))];
  const records = await TagModel.find({ _id: { $in: tagIds } }, 'name namesBySection').lean();
  const tags = new Map(records.map((tag) => [tag._id, tag]));
  const labels = new Map(
    sections.map(({ _id, parentId }) => [
      _id,
      sections
        .filter((each) => [_id, parentId].includes(each._id))
        .map(({ name }) => toLabel(name)),
    ]),
  );

  const described = new Map<number, Question>();
  await inSlices(threads, ({ _id, title, tagIds, sectionId, createdAt, repliesCount }) => {
    described.set(_id, {
      id: _id,
      title: toLabel(title),
      tags: tagIds
        .flatMap((id) => tags.get(id) ?? [])
        .map((tag) => ({ id: tag._id, ...toLabel(spellingIn(sectionId, tag)) })),
      sections: labels.get(sectionId) ?? [],
      createdAt,
      repliesCount,
    });
  });
  return described;
}

/** Open questions that the member could answer. Every thread that plays a part is in their sight. */
export async function suggestQuestions(viewer: Viewer, limit: number): Promise<SuggestedPost[]> {
  const [answered, watchedTagIds, profile, sections] = await Promise.all([
    loadAnswered(viewer),
    TagWatchModel.distinct('tagId', { userId: viewer.id }),
    UserModel.findById(viewer.id, 'expertise').lean(),
    cachedSections(viewer),
  ]);
  const expertise = profile?.expertise ?? '';
  if (answered.length + watchedTagIds.length + expertise.length === 0) return [];

  const tagIds = new Set([...watchedTagIds, ...answered.flatMap((thread) => thread.tagIds)]);
  const open = await loadOpen(viewer, sections, [...tagIds].slice(0, MOST.tags));
  const described = await describe([...open, ...answered], sections);
  const interests = {
    answered: answered.flatMap(({ _id, solverId }) => {
      const subject = described.get(_id);
      return subject ? { ...subject, isSolved: solverId === viewer.id } : [];
    }),
    watchedTagIds,
    expertise,
  };
  const questions = open.flatMap(({ _id }) => described.get(_id) ?? []);
  const best = (await rankQuestions(questions, interests, new Date())).slice(0, limit);

  const posts = await previewsOf(
    viewer,
    await cachedPosts(
      viewer,
      best.map(({ id }) => id),
    ),
  );
  return best.flatMap(({ id, reason }) =>
    posts.filter((post) => post.id === id).map((post) => ({ ...post, reason })),
  );
}
