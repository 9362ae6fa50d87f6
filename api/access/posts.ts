import type { PipelineStage, Query } from 'mongoose';
import { postRoom } from '@common/live/events';
import { firstBatchOf } from '@api/db/by-size';
import {
  POST_STATE_INDEX,
  PostModel,
  type PostRecord,
  type PostSummary,
} from '@api/db/models/post';
import { WITHOUT_CONTENT } from '@api/db/models/writing';
import { cachedById, cachedForAll } from '@api/stream/cache';
import { HttpError, notFound } from '@api/system/http-errors';
import { isShown, type Showing } from './held';
import { FULL_SIGHT, inSightFilter, sees, type Sight } from './sight';
import type { Reader } from './viewer';

// The only ways to read posts. Each takes a sight, and leaves out hidden posts unless asked.

export function whereShown(sight: Sight, filter: object, evenIfHidden = false): object {
  const hidden = inSightFilter(sight);
  const shown = { ...(!evenIfHidden && { isHidden: false }), ...filter };
  return 'sectionId' in shown && hidden.sectionId
    ? { ...shown, $and: [hidden] }
    : { ...hidden, ...shown };
}

/** Without their whole texts, unless `fields` says otherwise. */
export function findPosts(
  sight: Sight,
  filter: object,
  {
    fields = WITHOUT_CONTENT,
    evenIfHidden,
  }: { fields?: string | object; evenIfHidden?: boolean } = {},
): Query<PostRecord[], unknown> {
  return PostModel.find(whereShown(sight, filter, evenIfHidden))
    .select(fields as string)
    .lean<PostRecord[]>();
}

export function countPosts(sight: Sight, filter: object): Promise<number> {
  return PostModel.countDocuments(whereShown(sight, filter));
}

/** Runs further stages over posts, of which `index` must hold every field that they use. */
export function summarisePosts<T>(
  sight: Sight,
  filter: object,
  index: object,
  stages: PipelineStage[],
): Promise<T[]> {
  return PostModel.aggregate<T>([{ $match: whereShown(sight, filter) }, ...stages], {
    hint: index,
  });
}

const IDS_PER_QUERY = 50_000;

/** Which of thousands of threads are in sight. It reads an index, and none of their posts. */
export async function findShownIds(
  sight: Sight,
  ids: number[],
  evenIfHidden = false,
): Promise<Set<number>> {
  const shown = new Set<number>();
  for (let at = 0; at < ids.length; at += IDS_PER_QUERY) {
    const asked = { _id: { $in: ids.slice(at, at + IDS_PER_QUERY) } };
    const [found] = await PostModel.aggregate<{ ids: number[] }>([
      { $match: whereShown(sight, asked, evenIfHidden) },
      { $group: { _id: null, ids: { $push: '$_id' } } },
    ]).hint(POST_STATE_INDEX);
    for (const id of found?.ids ?? []) shown.add(id);
  }
  return shown;
}

/** As many posts, hidden ones too, as one transaction can change. */
export async function firstBatchOfPosts(sight: Sight, filter: object): Promise<PostSummary[]> {
  const ids = await firstBatchOf(PostModel, whereShown(sight, filter, true));
  return ids.length > 0 ? findPosts(sight, { _id: { $in: ids } }, { evenIfHidden: true }) : [];
}

/** A post that is out of sight is refused in the same words as one that does not exist. */
function requireShown<T extends PostSummary>(
  sight: Sight,
  post: T | null | undefined,
  showing: Showing = {},
): T {
  if (!post || !isShown(post, showing) || !sees(sight, post.sectionId)) throw notFound('Post');
  return post;
}

export async function loadPost(sight: Sight, id: number, showing?: Showing): Promise<PostSummary> {
  return requireShown(sight, await PostModel.findById(id, WITHOUT_CONTENT).lean(), showing);
}

export async function loadWholePost(
  sight: Sight,
  id: number,
  showing?: Showing,
): Promise<PostRecord> {
  return requireShown(sight, await PostModel.findById(id).lean(), showing);
}

/** Whether a reader can open this post, which may be held. */
export async function isPostShownTo(reader: Reader, id: number): Promise<boolean> {
  const options = { fields: 'authorId isHidden deletedAt', evenIfHidden: true };
  const [post] = await findPosts(reader.sight, { _id: id }, options);
  return post !== undefined && isShown(post, { heldFor: reader });
}

/**
 * Loads a post by writing it. A transaction does not protect what it only reads, so a plain read
 * would let a reply land in a thread that another server is deleting or moving.
 */
export async function reservePost(
  sight: Sight,
  id: number,
  showing?: Showing,
): Promise<PostSummary> {
  const post = await PostModel.findByIdAndUpdate(
    id,
    { $inc: { threadWrites: 1 } },
    { projection: WITHOUT_CONTENT },
  ).lean();
  return requireShown(sight, post, showing);
}

/** The same for several posts, which several members may be writing to. Returns the look-up. */
export async function reservePosts(
  ids: number[],
): Promise<(sight: Sight, id: number) => PostSummary> {
  const filter = { _id: { $in: ids } };
  await PostModel.updateMany(filter, { $inc: { threadWrites: 1 } });
  const posts = await PostModel.find(filter, WITHOUT_CONTENT).lean();
  return (sight, id) =>
    requireShown(
      sight,
      posts.find(({ _id }) => _id === id),
    );
}

/**
 * A part of a thread is the same for all who can read it, so every sight shares one copy, and the
 * reader is checked afterwards. `load` gets the sight to read with. A held thread is read afresh
 * for each member who asks. Not for use in a transaction.
 */
export async function cachedOfThread<T extends { sectionId: number }>(
  reader: Reader,
  postId: number,
  name: string,
  load: (sight: Sight, showing?: Showing) => Promise<T>,
): Promise<T> {
  const shared = cachedForAll(postRoom(postId), name, reader, () => load(FULL_SIGHT));
  const part = await shared.catch((error: unknown) => {
    if (!reader.id || !(error instanceof HttpError) || error.status !== 404) throw error;
    return load(reader.sight, { heldFor: reader });
  });
  if (!sees(reader.sight, part.sectionId)) throw notFound('Post');
  return part;
}

const postsById = cachedById<PostSummary>('summary', (ids) =>
  PostModel.find({ _id: { $in: ids } }, WITHOUT_CONTENT)
    .hint({ _id: 1 })
    .lean(),
);

/** Those of these posts that the reader can see, in the order given. Not for use in a transaction. */
export async function cachedPosts(reader: Reader, ids: number[]): Promise<PostSummary[]> {
  const found = await postsById(reader, ids, postRoom);
  return ids
    .flatMap((id) => found.get(id) ?? [])
    .filter(({ isHidden, sectionId }) => !isHidden && sees(reader.sight, sectionId));
}
