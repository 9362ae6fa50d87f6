import type { PostRecord } from '@api/db/models/post';
import { SectionModel } from '@api/db/models/section';
import { TagModel } from '@api/db/models/tag';

const countOf = (posts: PostRecord[], test: (post: PostRecord) => boolean): number =>
  posts.filter(test).length;

/** Counts many new posts into their sections and tags, with one write to each. */
export async function addToTallies(posts: PostRecord[]): Promise<void> {
  const sections = [...new Set(posts.map((post) => post.sectionId))].map((_id) => {
    const own = posts.filter((post) => post.sectionId === _id);
    const $inc = {
      postCount: own.length,
      unansweredCount: countOf(own, (post) => post.answerState === 'unanswered'),
      solvedCount: countOf(own, (post) => post.answerState === 'solved'),
      viewsCount: own.reduce((sum, post) => sum + post.viewsCount, 0),
    };
    return { updateOne: { filter: { _id }, update: { $inc } } };
  });
  const tags = [...new Set(posts.flatMap((post) => post.tagIds))].map((_id) => {
    const $inc = { postCount: countOf(posts, (post) => post.tagIds.includes(_id)) };
    return { updateOne: { filter: { _id }, update: { $inc } } };
  });
  if (sections.length > 0) await SectionModel.bulkWrite(sections);
  if (tags.length > 0) await TagModel.bulkWrite(tags);
}
