import { foldName } from '@common/names';
import { authorKey } from '@api/db/models/search-entry';
import { UserModel, type UserRecord } from '@api/db/models/user';
import type { Query, Reading } from './query';
import { unionOf } from './word-set';

const NAME = /[\p{L}\p{N}\p{M}._'-]{2,30}/gu;
const MAX_NAMES = 6;
const MAX_AUTHORS = 40;
const BY_LETTERS_ALONE = { locale: 'en', strength: 1 };
const byLettersAlone = new Intl.Collator('en', { sensitivity: 'base' });

/** Looks members up at search time, so that a rename or a deleted account takes effect at once. */
export async function authorReadings({ text, words }: Query): Promise<Reading[]> {
  const places = [...text.matchAll(NAME)];
  if (places.length === 0 || places.length > MAX_NAMES) return [];

  const names = places.map(([name]) => name);
  const $project = { usernameKey: 1, firstName: 1, lastName: 1, isDeleted: 1 };
  const byRealName = [
    { $match: { $or: [{ firstName: { $in: names } }, { lastName: { $in: names } }] } },
    { $limit: MAX_AUTHORS },
  ];
  const found = await UserModel.collection
    .aggregate<UserRecord>(
      [
        { $match: { username: { $in: names } } },
        { $unionWith: { coll: UserModel.collection.name, pipeline: byRealName } },
        { $project },
      ],
      { collation: BY_LETTERS_ALONE },
    )
    .toArray();
  const members = found.filter((member) => !member.isDeleted);

  return places
    .map(({ 0: name, index }): Reading => {
      const named = members.filter(
        ({ usernameKey, firstName, lastName }) =>
          usernameKey === foldName(name) ||
          [firstName, lastName].some((each) => each && byLettersAlone.compare(each, name) === 0),
      );
      const inside = words.map(({ start, end }, at) =>
        start >= index && end <= index + name.length ? 1 << at : 0,
      );
      const terms = [...new Set(named.map((member) => authorKey(member._id)))];
      return { kind: 'author', text: name, terms, covers: unionOf(inside) };
    })
    .filter(({ terms, covers }) => terms.length > 0 && covers !== 0);
}
