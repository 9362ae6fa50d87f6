import { foldName } from '@common/names';
import { findPosts } from '@api/access/posts';
import { FULL_SIGHT } from '@api/access/sight';
import { nextId } from '@api/db/ids';
import { TagModel } from '@api/db/models/tag';

/** In a transaction: the ids of the tags with these names, in order. New ones are created. */
export async function resolveTags(names: string[]): Promise<number[]> {
  const wanted = names
    .map((name) => name.trim())
    .filter(Boolean)
    .map((name) => ({ name, key: foldName(name) }));
  if (wanted.length === 0) return [];

  const known = await TagModel.find({ key: { $in: wanted.map(({ key }) => key) } }).lean();
  const idsByKey = new Map(known.map(({ key, _id }) => [key, _id]));
  const ids = new Set<number>();
  for (const { name, key } of wanted) {
    const id =
      idsByKey.get(key) ?? (await TagModel.create({ _id: await nextId(TagModel), name, key }))._id;
    idsByKey.set(key, id);
    ids.add(id);
  }
  return [...ids];
}

/** In a transaction: removes those of these tags that no post has, not even a deleted one. */
export async function removeUnusedTags(tagIds: number[]): Promise<void> {
  for (const id of tagIds) {
    const users = findPosts(FULL_SIGHT, { tagIds: id }, { fields: '_id', evenIfDeleted: true });
    if ((await users.limit(1)).length === 0) await TagModel.deleteOne({ _id: id });
  }
}
