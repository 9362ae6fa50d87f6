import type { Readers } from '@common/readers';
import type { Group } from '@common/schemas/groups';
import type { ReactElement } from 'react';
import { describeReaders } from './readers';

interface ReadersChangeProps {
  before: Readers;
  after: Readers;
  groups: Group[] | undefined;
}

export function ReadersChange({ before, after, groups }: ReadersChangeProps): ReactElement {
  // A long list is cut short, so the groups that gain access are named first.
  const readsNow = ({ id }: Group): number => Number(before.every((list) => list.includes(id)));
  const newFirst = groups?.toSorted((a, b) => readsNow(a) - readsNow(b));
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-2 rounded-md bg-sunken p-3 text-sm">
      <dt className="text-muted">Now</dt>
      <dd className="wrap-anywhere">{describeReaders(before, groups)}</dd>
      <dt className="text-muted">Afterwards</dt>
      <dd className="font-semibold wrap-anywhere">{describeReaders(after, newFirst)}</dd>
    </dl>
  );
}
