import { createHash } from 'node:crypto';
import { foldName } from '@common/names';
import { findPosts } from '@api/access/posts';
import { FULL_SIGHT, type Sight } from '@api/access/sight';
import { TagModel, type TagRecord } from '@api/db/models/tag';
import type { Tx } from '@api/db/transaction';
import { shownCount } from './queries';

const HIGHEST_ID = 2 ** 31 - 1;

/** Made from the name. A counted id would tell whoever uses a tag that a hidden thread had it first. */
async function newTagId(key: string): Promise<number> {
  let id = createHash('sha256').update(key).digest().readUInt32BE();
  do id = (id % HIGHEST_ID) + 1;
  while (await TagModel.exists({ _id: id }));
  return id;
}

/** To someone who can see none of its posts the tag is new, so it is spelled as they typed it. */
async function respellIfUnseen(
  tx: Tx,
  sight: Sight,
  tag: TagRecord,
  name = tag.name,
): Promise<void> {
  if (name === tag.name || sight.hiddenSectionIds.length === 0 || shownCount(sight, tag) > 0)
    return;
  await TagModel.updateOne({ _id: tag._id }, { name });
  tx.touch('tag-names');
}

/** In a transaction: the ids of the tags with these names, in order. New ones are created. */
export async function resolveTags(tx: Tx, sight: Sight, names: string[]): Promise<number[]> {
  const wanted = names
    .map((name) => name.trim())
    .filter(Boolean)
    .map((name) => ({ name, key: foldName(name) }));
  if (wanted.length === 0) return [];

  const known = await TagModel.find({ key: { $in: wanted.map(({ key }) => key) } }).lean();
  for (const tag of known)
    await respellIfUnseen(tx, sight, tag, wanted.find(({ key }) => key === tag.key)?.name);
  const idsByKey = new Map(known.map(({ key, _id }) => [key, _id]));
  const ids = new Set<number>();
  for (const { name, key } of wanted) {
    const id =
      idsByKey.get(key) ?? (await TagModel.create({ _id: await newTagId(key), name, key }))._id;
    idsByKey.set(key, id);
    ids.add(id);
  }
  return [...ids];
}

/** In a transaction: removes those of these tags that no post has, not even a deleted one. */
export async function removeUnusedTags(tagIds: number[]): Promise<void> {
  for (const id of tagIds) {
    const users = findPosts(FULL_SIGHT, { tagIds: id }, { fields: '_id', evenIfHidden: true });
    if ((await users.limit(1)).length === 0) await TagModel.deleteOne({ _id: id });
  }
}
