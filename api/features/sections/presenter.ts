import { readersOf } from '@common/readers';
import type { Section, Subsection } from '@common/schemas/sections';
import { ruleOf, type SectionRecord } from '@api/db/models/section';

/** Presents one section, given all of them. */
export function presentSection(section: SectionRecord, all: SectionRecord[]): Section {
  const parent = all.find(({ _id }) => _id === section.parentId);
  const rules = all.map(ruleOf);
  const present = ({
    _id,
    name,
    description,
    icon,
    parentId,
    ...own
  }: SectionRecord): Subsection => ({
    id: _id,
    name,
    description,
    icon,
    parentId,
    postCount: own.postCount,
    isAdminOnly: own.isAdminOnly || section.isAdminOnly || Boolean(parent?.isAdminOnly),
    readGroupIds: own.readGroupIds,
    isPrivate: readersOf({ parentId, readGroupIds: own.readGroupIds }, rules).length > 0,
  });
  const subsections = all.filter(({ parentId }) => parentId === section._id).map(present);
  const postCount = subsections.reduce((sum, child) => sum + child.postCount, section.postCount);
  return { ...present(section), postCount, subsections };
}

export function presentSectionTree(all: SectionRecord[]): Section[] {
  return all.filter(({ parentId }) => parentId === null).map((main) => presentSection(main, all));
}
