import { foldName } from '@common/names';
import { reserveIds } from '@api/db/ids';
import { SectionModel } from '@api/db/models/section';
import { TagModel } from '@api/db/models/tag';
import { UserModel } from '@api/db/models/user';
import type { Cast } from './thread';
import { TAG_NAMES } from './vocabulary';

async function createMembers(count: number): Promise<number[]> {
  const firstId = await reserveIds(UserModel.collection.name, count);
  const ids = Array.from({ length: count }, (_, at) => firstId + at);
  await UserModel.insertMany(
    ids.map((_id) => ({ _id, username: `sample${_id}`, usernameKey: `sample${_id}` })),
  );
  return ids;
}

/** Creates the members, who have no password, and the tags. Posts go to the open subsections. */
export async function createCast(members: number): Promise<Cast> {
  const firstTagId = await reserveIds(TagModel.collection.name, TAG_NAMES.length);
  await TagModel.insertMany(
    TAG_NAMES.map((name, at) => ({ _id: firstTagId + at, name, key: foldName(name) })),
  );
  const open = await SectionModel.distinct('_id', { parentId: null, isAdminOnly: false });
  return {
    memberIds: await createMembers(members),
    sectionIds: await SectionModel.distinct('_id', { parentId: { $in: open } }),
    tags: await TagModel.find().sort({ _id: 1 }).lean(),
  };
}
