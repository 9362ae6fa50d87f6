import { createHash } from 'node:crypto';
import { addFields } from './add-fields';
import { collection } from './collection';

interface StoredLink {
  _id: number;
  purpose: string;
  digest: string;
  userId: number | null;
  makerId?: number | null;
  email: string | null;
  createdAt: Date;
}

const FORMER_SEARCH_INDEX = 'isHidden_1_keys_1_postId_-1__id_1';

async function copySectionsOfPosts(name: string): Promise<void> {
  const post = {
    from: 'posts',
    localField: 'postId',
    foreignField: '_id',
    pipeline: [{ $project: { sectionId: 1 } }],
    as: 'post',
  };
  await collection(name)
    .aggregate([
      { $project: { postId: 1 } },
      { $lookup: post },
      { $project: { sectionId: { $first: '$post.sectionId' } } },
      { $merge: { into: name, whenNotMatched: 'discard' } },
    ])
    .toArray();
}

/** Dropped first, or every entry's keys would be written again. Its successor is built at start. */
async function dropFormerSearchIndex(): Promise<void> {
  const entries = collection('searchentries');
  if ((await entries.findOne()) && (await entries.indexExists(FORMER_SEARCH_INDEX)))
    await entries.dropIndex(FORMER_SEARCH_INDEX);
}

async function countTagsBySection(): Promise<void> {
  await addFields('tags', { countsBySection: {} });
  await collection('posts')
    .aggregate([
      { $match: { isDeleted: false } },
      { $unwind: '$tagIds' },
      { $group: { _id: { tag: '$tagIds', section: '$sectionId' }, count: { $sum: 1 } } },
      {
        $group: {
          _id: '$_id.tag',
          counts: { $push: { k: { $toString: '$_id.section' }, v: '$count' } },
        },
      },
      { $project: { countsBySection: { $arrayToObject: '$counts' } } },
      { $merge: { into: 'tags', whenNotMatched: 'discard' } },
    ])
    .toArray();
}

/** An invitation named its maker as its member. A reset link's is in the log, written just after. */
async function findMaker({
  purpose,
  userId,
  email,
  createdAt,
}: StoredLink): Promise<number | null> {
  if (purpose === 'invitation') return userId;
  if (purpose !== 'reset' || email !== null) return null;
  const entry = await collection<{ adminId: number }>('adminactions').findOne(
    { action: 'member.reset-link', userId, createdAt: { $gte: createdAt } },
    { sort: { _id: 1 } },
  );
  return entry?.adminId ?? null;
}

/** A link whose maker is no longer an admin goes, as it does from now on. */
async function noteMakersOfLinks(): Promise<void> {
  const links = collection<StoredLink>('links');
  const adminIds = await collection<{ _id: number }>('users').distinct('_id', { isAdmin: true });
  for await (const link of links.find({ makerId: { $exists: false } })) {
    const makerId = await findMaker(link);
    const userId = link.purpose === 'invitation' ? null : link.userId;
    if (makerId !== null && !adminIds.includes(makerId)) await links.deleteOne({ _id: link._id });
    else await links.updateOne({ _id: link._id }, { $set: { makerId, userId } });
  }
}

/** A waiting invitation whose link is gone was revoked, and is not sent. */
async function tieMailsToInvitations(): Promise<void> {
  const outbox = collection<{ _id: string; text: string; linkId: number | null }>('outbox');
  for await (const { _id, text } of outbox.find({ userId: null })) {
    const secret = /\?invitation=([\w-]+)/.exec(text)?.[1];
    if (!secret) continue;
    const digest = createHash('sha256').update(secret).digest('base64url');
    const link = await collection<StoredLink>('links').findOne({ digest });
    await (link
      ? outbox.updateOne({ _id }, { $set: { linkId: link._id } })
      : outbox.deleteOne({ _id }));
  }
}

/** Every section stays public, and every member keeps their rights. */
export async function addRolesAndReaders(): Promise<void> {
  await addFields('users', { isModerator: false, groupIds: [] });
  await addFields('sections', { readGroupIds: null, formerIds: [] });
  await addFields('links', { groupIds: [] });
  await noteMakersOfLinks();
  await tieMailsToInvitations();
  await countTagsBySection();
  await dropFormerSearchIndex();
  await copySectionsOfPosts('searchentries');
  await copySectionsOfPosts('searchtasks');
}
