import { isolate } from '@common/direction';
import { plural } from '@common/numbers';
import { widens, type Readers } from '@common/readers';
import type { Group } from '@common/schemas/groups';
import { shortListOf } from '@web/ui/format';
import { namesOf } from '../groups/use-groups';

/** Who reads a section, in words. Until the groups are known, it counts them. */
export function describeReaders(readers: Readers, groups: Group[] | undefined): string {
  const [outer, inner] = readers;
  if (!outer) return 'Everyone';
  if (readers.some((list) => list.length === 0)) return 'Admins only';

  function anyOf(ids: number[]): string {
    const names = namesOf(ids, groups ?? []);
    return names.length === ids.length
      ? shortListOf(names.map(isolate), 'group', 'disjunction')
      : plural(ids.length, 'group');
  }
  const membersOf = (ids: number[]): string => `Admins, and members of ${anyOf(ids)}`;

  if (!inner || !widens([inner], [outer])) return membersOf(outer);
  if (!widens([outer], [inner])) return membersOf(inner);
  return `${membersOf(inner)} who are also in ${anyOf(outer)}`;
}
