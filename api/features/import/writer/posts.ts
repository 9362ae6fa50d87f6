import { cutText } from '@common/cut-text';
import { LIMITS } from '@common/limits';
import { foldName } from '@common/names';
import { FULL_SIGHT } from '@api/access/sight';
import { analyseHeading, analyseTags } from '@api/content/passages';
import { reserveIds } from '@api/db/ids';
import { PostModel } from '@api/db/models/post';
import { transaction } from '@api/db/transaction';
import { indexNew } from '@api/features/search-index/indexing';
import { updateTallies } from '@api/features/tallies/tallies';
import { claimTags } from '../../tags/actions';
import { currentTagNames, keyOf } from '../../tags/names';
import { newPost } from '../records';
import type { SourcePost } from '../source';
import type { Run } from './run';
import { ensureSection } from './section';
import { notYetImported, prepare } from './texts';

const cut = (text: string, length: number): string => cutText(text.trim(), length).toWellFormed();

const distinctTags = (names: string[]): string[] =>
  names.filter((name, at) => names.findIndex((other) => foldName(other) === foldName(name)) === at);

function tagsOf({ tags }: SourcePost): string[] {
  const names = tags.map((name) => cut(name, LIMITS.tagLength)).filter(Boolean);
  return distinctTags(names).slice(0, LIMITS.tagsPerPost);
}

/** Returns the look-up of a post's tags, with the names that staff have given them since. */
async function loadTagNames(batch: SourcePost[]): Promise<(post: SourcePost) => string[]> {
  const names = [...new Set(batch.flatMap(tagsOf))];
  const current = await currentTagNames(FULL_SIGHT, names);
  const byName = new Map(names.map((name, at) => [name, current[at]]));
  return (post) => distinctTags(tagsOf(post).map((name) => byName.get(name) ?? name));
}

/** Writes one batch of posts, without their replies. */
export async function writePosts(
  run: Run,
  batch: SourcePost[],
  sectionName: string,
): Promise<void> {
  const prepared = await prepare(run, await notYetImported(run, PostModel, batch));
  if (prepared.length === 0) return;
  const firstId = await reserveIds(PostModel.collection.name, prepared.length);
  const tagNamesOf = await loadTagNames(batch);

  const threads = prepared.map(({ source, text, fields }, at) => {
    const { preview, isTruncated } = text;
    const post = {
      ...fields,
      _id: firstId + at,
      title: cut(source.title, LIMITS.titleLength),
      preview,
      isTruncated,
      answerState: source.isQuestion ? ('unanswered' as const) : ('none' as const),
      viewsCount: source.views,
      lastActivityAt: source.createdAt,
    };
    const tags = tagNamesOf(source);
    const place = { postId: post._id, commentId: null, authorId: post.authorId };
    const indexed = { ...place, title: analyseHeading(post.title), tags: analyseTags(tags), text };
    return { post, tags, indexed };
  });

  await transaction([], async (tx) => {
    const sectionId = await ensureSection(tx, sectionName);
    const tagIds = await claimTags(tx, FULL_SIGHT, [
      ...new Set(threads.flatMap(({ tags }) => tags)),
    ]);
    const posts = threads.map(({ post, tags }) =>
      newPost({
        ...post,
        sectionId,
        tagIds: tags.flatMap((name) => tagIds.get(keyOf(name)) ?? []),
      }),
    );
    await PostModel.insertMany(posts, { lean: true });
    await indexNew(
      tx,
      threads.map(({ indexed }) => ({ ...indexed, sectionId })),
    );
    // Last, so that members who post in this section or with these tags wait the least.
    await updateTallies(tx, [], posts);
  });
  run.summary.posts += threads.length;
}
