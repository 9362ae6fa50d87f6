import { isUsername } from '@common/accounts';
import { foldName, isReservedName } from '@common/names';
import { isDuplicateKey } from '@api/db/errors';
import { nextId } from '@api/db/ids';
import { UserModel } from '@api/db/models/user';
import type { SourceMember, SourceText } from '../source';
import type { Run } from './run';
import { stagedMembers } from './staging';

type AuthorOf = (text: SourceText) => { id: number; name: string };

const STEM_LENGTH = 21;

/** `Adam Lear` becomes `Adam_Lear`, and `Adam_Lear-2` if that name is taken. */
function usernameOf(name: string, attempt: number, id: number): string {
  const joined = name.normalize('NFKC').trim().replace(/\s+/g, '_');
  const stem = (joined.match(/[\p{L}\p{M}\p{Nd}._-]/gu) ?? []).slice(0, STEM_LENGTH).join('');
  const usable = [stem, `user_${stem}`].find((each) => isUsername(each) && !isReservedName(each));
  const base = usable ?? `user_${id}`;
  if (attempt === 1) return base;
  return `${base}-${attempt === 2 ? attempt : id + attempt}`;
}

/** With no password, address or provider identity, the account offers no way to sign in. */
async function createMember(
  run: Run,
  { key, name, createdAt }: Omit<SourceMember, 'kind'>,
): Promise<number> {
  const _id = await nextId(UserModel);
  const importKey = run.importKey(key);
  const [firstName = null, ...lastNames] = name.trim().slice(0, 50).split(/\s+/);
  for (let attempt = 1; ; attempt++) {
    const username = usernameOf(name, attempt, _id);
    const realName = username === name ? {} : { firstName, lastName: lastNames.join(' ') || null };
    try {
      await UserModel.create({
        _id,
        username,
        usernameKey: foldName(username),
        importKey,
        createdAt,
        ...realName,
      });
      run.summary.members += 1;
      return _id;
    } catch (error) {
      if (!isDuplicateKey(error) || (await UserModel.exists({ importKey }))) throw error;
    }
  }
}

/** Finds or creates the authors of these texts. Members who wrote nothing are not imported. */
export async function ensureAuthors(run: Run, texts: SourceText[]): Promise<AuthorOf> {
  const keys = [...new Set(texts.map((text) => text.author.key))];
  const described = await stagedMembers(keys);
  const known = await UserModel.find(
    { importKey: { $in: keys.map(run.importKey) } },
    'importKey',
  ).lean();
  const ids = new Map(known.map((member) => [member.importKey, member._id]));

  for (const { author, createdAt } of texts) {
    if (ids.has(run.importKey(author.key))) continue;
    const member = described.get(author.key) ?? { ...author, createdAt };
    ids.set(run.importKey(author.key), await createMember(run, member));
  }
  return ({ author: { key, name } }) => ({
    id: ids.get(run.importKey(key)) ?? 0,
    name: described.get(key)?.name ?? name,
  });
}
