import { foldName } from '@common/names';
import { nextId } from '@api/db/ids';
import { SectionModel } from '@api/db/models/section';
import type { Tx } from '@api/db/transaction';
import { ImportError } from '../source';

const MAX_NAME_LENGTH = 100;

/** The section of this name, if there is one. A main section wins over a subsection. */
export async function findSection(name: string): Promise<number | undefined> {
  if (!name || name.length > MAX_NAME_LENGTH) {
    throw new ImportError(`A section's name has 1 to ${MAX_NAME_LENGTH} characters.`);
  }
  const sections = await SectionModel.find().lean();
  const named = sections.filter((section) => foldName(section.name) === foldName(name));
  const main = named.find((section) => section.parentId === null);
  if (!main && named.length > 1) {
    throw new ImportError(
      `${named.length} subsections are named "${name}". Rename one, or name another.`,
    );
  }
  return (main ?? named[0])?._id;
}

/** For the transaction that writes posts into it: a section is made only when it is needed. */
export async function ensureSection(tx: Tx, name: string): Promise<number> {
  const found = await findSection(name);
  if (found) return found;
  const _id = await nextId(SectionModel);
  await SectionModel.create({ _id, name, description: 'Questions and answers from another site.' });
  tx.touch('readers');
  return _id;
}
