import { createHash } from 'node:crypto';
import { findPosts } from '@api/access/posts';
import { FULL_SIGHT, type Sight } from '@api/access/sight';
import { TagModel, TagMoveModel, type TagRecord } from '@api/db/models/tag';
import { TagWatchModel } from '@api/db/models/tag-watch';
import type { Tx } from '@api/db/transaction';
import { keyOf, loadTagsNamed, sectionsOf, spellingIn, spellingsInSight } from './names';

const HIGHEST_ID = 2 ** 31 - 1;

/** Made from the name. A counted id would tell whoever uses a tag that a hidden thread had it first. */
async function newTagId(key: string): Promise<number> {
  let id = createHash('sha256').update(key).digest().readUInt32BE();
  do id = (id % HIGHEST_ID) + 1;
  while (await TagModel.exists({ _id: id }));
  return id;
}

/**
 * New posts must not show a spelling that their author cannot have seen. To someone who sees none
 * of its posts the tag is new, and so spelled as they typed it. Earlier posts keep their spelling.
 */
async function respell(tx: Tx, sight: Sight, tag: TagRecord, typed: string): Promise<void> {
  const seen = spellingsInSight(sight, tag);
  const name = seen[0] ?? typed;
  if (name === tag.name || seen.includes(tag.name)) return;
  const namesBySection = Object.fromEntries(sectionsOf(tag).map((id) => [id, spellingIn(id, tag)]));
  await TagModel.updateOne({ _id: tag._id }, { name, namesBySection });
  tx.touch('tag-names');
}

/** In a transaction: the id for a name that someone typed, given the tag that has it, if any. */
export async function claimTag(
  tx: Tx,
  sight: Sight,
  typed: string,
  tag: TagRecord | null | undefined,
): Promise<number> {
  const [name, key] = [typed.trim(), keyOf(typed)];
  if (!tag) return (await TagModel.create({ _id: await newTagId(key), name, key }))._id;
  await respell(tx, sight, tag, name);
  return tag._id;
}

/** In a transaction: the id of each name's tag, by `keyOf(name)` and in order. New ones are created. */
export async function claimTags(
  tx: Tx,
  sight: Sight,
  names: string[],
): Promise<Map<string, number>> {
  const named = await loadTagsNamed(sight, names);
  const ids = new Map<string, number>();
  for (const name of names) {
    const key = keyOf(name);
    if (key && !ids.has(key)) ids.set(key, await claimTag(tx, sight, name, named(name)));
  }
  return ids;
}

/** In a transaction: the ids for a post with these tags, each once. */
export async function resolveTags(tx: Tx, sight: Sight, names: string[]): Promise<number[]> {
  const ids = [...new Set((await claimTags(tx, sight, names)).values())];
  // A held post changes no count, so nothing else would keep its tags from being removed meanwhile.
  if (ids.length > 0) await TagModel.updateMany({ _id: { $in: ids } }, { $inc: { writes: 1 } });
  return ids;
}

/** In a transaction: removes those of these tags that nobody watches and no post has, even hidden. */
export async function removeUnusedTags(tagIds: number[]): Promise<void> {
  for (const id of tagIds) {
    const users = findPosts(FULL_SIGHT, { tagIds: id }, { fields: '_id', evenIfHidden: true });
    if ((await users.limit(1)).length > 0) continue;
    if (await TagWatchModel.exists({ tagId: id })) continue;
    const isInMove = await TagMoveModel.exists({ $or: [{ fromId: id }, { toId: id }] });
    if (!isInMove) await TagModel.deleteOne({ _id: id });
  }
}
