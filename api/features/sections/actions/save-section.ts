import { readersOf, widens } from '@common/readers';
import type { Section, SectionChanges, SectionInput } from '@common/schemas/sections';
import { FULL_SIGHT } from '@api/access/sight';
import type { Viewer } from '@api/access/viewer';
import { nextId } from '@api/db/ids';
import { TALLIES_KEY } from '@api/db/keys';
import { ruleOf, SectionModel, type SectionRecord } from '@api/db/models/section';
import { transaction } from '@api/db/transaction';
import { logAdminAction } from '@api/features/audit/log';
import { reserveGroups } from '@api/features/groups/actions';
import { badRequest, notFound } from '@api/system/http-errors';
import { describeChanges } from '../changes';
import { presentSection } from '../presenter';
import { loadSections } from '../queries';
import { readTemplate, storeTemplate } from '../templates';

/** Checks a parent, and writes it, so that it cannot be deleted or nested at the same moment. */
async function reserveParent(parentId: number, sectionId: number): Promise<void> {
  if (parentId === sectionId) throw badRequest('A section cannot be its own parent', 'parentId');
  const parent = await SectionModel.findByIdAndUpdate(parentId, { $inc: { rev: 1 } }).lean();
  if (!parent) throw badRequest('The parent section does not exist', 'parentId');
  if (parent.parentId !== null || (await SectionModel.exists({ parentId: sectionId }))) {
    throw badRequest('Subsections cannot have subsections of their own', 'parentId');
  }
}

type Settings = Pick<
  SectionRecord,
  'name' | 'description' | 'icon' | 'parentId' | 'isAdminOnly' | 'readGroupIds'
>;

const BLANK: Settings = {
  name: '',
  description: '',
  icon: null,
  parentId: null,
  isAdminOnly: false,
  readGroupIds: null,
};

const isNamedAdmin = ({ name, parentId }: Pick<Settings, 'name' | 'parentId'>): boolean =>
  parentId === null && name.trim() === 'Admin';

/** A subsection that is private through its parent alone takes that list along when it moves out. */
async function keptReaders(before: Settings, parentId: number | null): Promise<number[] | null> {
  if (before.readGroupIds || parentId === before.parentId) return before.readGroupIds;
  const rules = (await loadSections(FULL_SIGHT)).map(ruleOf);
  const former = readersOf(before, rules);
  return widens(former, readersOf({ parentId, readGroupIds: null }, rules)) ? former.flat() : null;
}

/** What `input` leaves out stays. */
async function store(id: number, input: SectionChanges, before: Settings): Promise<Section> {
  const {
    name = before.name,
    description = before.description,
    icon = before.icon,
    parentId = before.parentId,
  } = input;
  if (parentId !== null) await reserveParent(parentId, id);
  // Programs that know no `isAdminOnly` lock a section by giving it this name.
  const becomesAdmin = isNamedAdmin({ name, parentId }) && !isNamedAdmin(before);
  const { isAdminOnly = before.isAdminOnly || becomesAdmin } = input;
  const readGroupIds =
    input.readGroupIds === undefined
      ? await keptReaders(before, parentId)
      : input.readGroupIds && (await reserveGroups(input.readGroupIds, 'readGroupIds'));

  const settings: Settings = {
    name,
    description: description ?? '',
    icon: icon || null,
    parentId,
    isAdminOnly,
    readGroupIds,
  };
  const section = await SectionModel.findByIdAndUpdate(id, settings, {
    upsert: true,
    returnDocument: 'after',
  })
    .orFail()
    .lean();
  return presentSection(section, await loadSections(FULL_SIGHT));
}

export async function createSection(admin: Viewer, input: SectionInput): Promise<Section> {
  const template = await readTemplate(admin, input.template);
  return transaction([TALLIES_KEY], async (tx) => {
    const section = await store(await nextId(SectionModel), input, BLANK);
    await storeTemplate(section.id, template);
    await logAdminAction(tx, admin, { action: 'section.create', subject: section.name });
    tx.touch('readers');
    const readers = tx.about({ sectionId: section.id });
    readers.touch('sections', 'stats');
    // Pages outside the feed's room must learn of it too, to show its lock.
    if (section.isPrivate) readers.push('everyone', 'resync', {});
    return section;
  });
}

export async function updateSection(
  admin: Viewer,
  id: number,
  input: SectionChanges,
): Promise<Section> {
  const template = await readTemplate(admin, input.template);
  return transaction([TALLIES_KEY], async (tx) => {
    const all = await loadSections(admin.sight);
    const before = all.find(({ _id }) => _id === id);
    if (!before) throw notFound('Section');
    const section = await store(id, input, before);
    const after = await SectionModel.findById(id).orFail().lean();
    const changes = await describeChanges(before, after, all);
    if (await storeTemplate(id, template)) changes.push('Template changed');
    await logAdminAction(tx, admin, { action: 'section.edit', subject: section.name, changes });

    tx.touch('readers');
    const readers = tx.about({ sectionId: id });
    const wasPrivate = presentSection(before, all).isPrivate;
    (wasPrivate ? readers : tx).touch('sections', 'stats');
    // Every post in it carries its name and parent, and shows its lock.
    const isRelabelled = section.name !== before.name || section.parentId !== before.parentId;
    if (isRelabelled || section.isPrivate !== wasPrivate) readers.push('everyone', 'resync', {});
    return section;
  });
}
