import { isolate } from '@common/direction';
import { readersOf } from '@common/readers';
import { GroupModel } from '@api/db/models/group';
import { ruleOf, type SectionRecord } from '@api/db/models/section';
import { presentSection } from './presenter';

async function describeReaders(section: SectionRecord, all: SectionRecord[]): Promise<string> {
  const readers = readersOf(section, all.map(ruleOf));
  if (readers.length === 0) return 'everyone';
  const groups = await GroupModel.find({ _id: { $in: readers.flat() } })
    .sort({ key: 1 })
    .lean();
  const lists = readers.map((ids) =>
    groups.flatMap(({ _id, name }) => (ids.includes(_id) ? isolate(name) : [])).join(' or '),
  );
  if (lists.includes('')) return 'admins only';
  return `admins, and members of ${[...new Set(lists)].join(' who are also in ')}`;
}

/** Rights are given as they apply, so a move shows what the new parent changes. */
async function describe(
  section: SectionRecord,
  all: SectionRecord[],
): Promise<Record<string, string>> {
  const parent = all.find(({ _id }) => _id === section.parentId);
  return {
    Name: isolate(section.name),
    'Parent section': parent ? isolate(parent.name) : 'none',
    'Who reads it': await describeReaders(section, all),
    'Who posts': presentSection(section, all).isAdminOnly ? 'admins only' : 'all who read it',
  };
}

/** A line for each thing that an edit changed. They name groups, so they are for admins alone. */
export async function describeChanges(
  before: SectionRecord,
  after: SectionRecord,
  all: SectionRecord[],
): Promise<string[]> {
  const [was, is] = [await describe(before, all), await describe(after, all)];
  const lines = Object.entries(is)
    .filter(([label, value]) => was[label] !== value)
    .map(([label, value]) => `${label}: ${String(was[label])} → ${value}`);
  if (before.description !== after.description) lines.push('Description changed');
  if (before.icon !== after.icon) lines.push('Icon changed');
  return lines;
}
