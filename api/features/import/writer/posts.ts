import { LIMITS } from '@common/limits';
import { foldName } from '@common/names';
import { previewHtml } from '@api/content/preview';
import { htmlToText } from '@api/content/text';
import { nextId, reserveIds } from '@api/db/ids';
import { PostModel } from '@api/db/models/post';
import { SearchEntryModel } from '@api/db/models/search-entry';
import { TagModel } from '@api/db/models/tag';
import { transaction } from '@api/db/transaction';
import { openingEntry } from '../../search/entries';
import { newPost } from '../records';
import type { SourcePost } from '../source';
import { addToTallies } from '../tallies';
import type { Run } from './run';
import { ensureSection } from './section';
import { notYetImported, prepare } from './texts';

const cut = (text: string, length: number): string => text.trim().slice(0, length).toWellFormed();

function tagsOf({ tags }: SourcePost): string[] {
  const names = tags.map((name) => cut(name, LIMITS.tagLength)).filter(Boolean);
  return [...new Map(names.map((name) => [foldName(name), name])).values()].slice(
    0,
    LIMITS.tagsPerPost,
  );
}

async function ensureTags(names: string[]): Promise<Map<string, number>> {
  const known = await TagModel.find({ key: { $in: names.map(foldName) } }).lean();
  const ids = new Map(known.map((tag) => [tag.key, tag._id]));
  for (const name of names) {
    const key = foldName(name);
    if (ids.has(key)) continue;
    const insert = { $setOnInsert: { _id: await nextId(TagModel), name } };
    const tag = await TagModel.findOneAndUpdate({ key }, insert, {
      upsert: true,
      returnDocument: 'after',
    }).lean();
    ids.set(key, tag._id);
  }
  return ids;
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
  const tagIds = await ensureTags(prepared.flatMap(({ source }) => tagsOf(source)));

  const threads = prepared.map(({ source, fields }, at) => {
    const { html: preview, isTruncated } = previewHtml(fields.content);
    const post = {
      ...fields,
      _id: firstId + at,
      title: cut(source.title, LIMITS.titleLength),
      preview,
      isTruncated,
      tagIds: tagsOf(source).flatMap((name) => tagIds.get(foldName(name)) ?? []),
      answerState: source.isQuestion ? ('unanswered' as const) : ('none' as const),
      viewsCount: source.views,
      lastActivityAt: source.createdAt,
    };
    return { post, entry: openingEntry(post, htmlToText(post.content), tagsOf(source)) };
  });

  await transaction([], async () => {
    const sectionId = await ensureSection(sectionName);
    const posts = threads.map(({ post }) => newPost({ ...post, sectionId }));
    await PostModel.insertMany(posts, { lean: true });
    await SearchEntryModel.insertMany(
      threads.map(({ entry }) => entry),
      { lean: true },
    );
    // Last, so that members who post in this section or with these tags wait the least.
    await addToTallies(posts);
  });
  run.summary.posts += threads.length;
}
