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
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-2 rounded-md bg-sunken p-3 text-sm">
      <dt className="text-muted">Now</dt>
      <dd className="wrap-anywhere">{describeReaders(before, groups)}</dd>
      <dt className="text-muted">Afterwards</dt>
      <dd className="font-semibold wrap-anywhere">{describeReaders(after, groups)}</dd>
    </dl>
  );
}
