import type { Section, SectionInput } from '@common/schemas/sections';
import { FULL_SIGHT } from '@api/access/sight';
import type { Viewer } from '@api/access/viewer';
import { nextId } from '@api/db/ids';
import { TALLIES_KEY } from '@api/db/keys';
import { SectionModel, type SectionRecord } from '@api/db/models/section';
import { transaction } from '@api/db/transaction';
import { logAdminAction } from '@api/features/audit/log';
import { badRequest, notFound } from '@api/system/http-errors';
import { presentSection } from '../presenter';
import { loadSections } from '../queries';

/** Checks a parent, and writes it, so that it cannot be deleted or nested at the same moment. */
async function holdParent(parentId: number, sectionId: number): Promise<void> {
  if (parentId === sectionId) throw badRequest('A section cannot be its own parent', 'parentId');
  const parent = await SectionModel.findByIdAndUpdate(parentId, { $inc: { rev: 1 } }).lean();
  if (!parent) throw badRequest('The parent section does not exist', 'parentId');
  if (parent.parentId !== null || (await SectionModel.exists({ parentId: sectionId }))) {
    throw badRequest('Subsections cannot have subsections of their own', 'parentId');
  }
}

async function store(id: number, input: SectionInput, before?: SectionRecord): Promise<Section> {
  const { name, description = before?.description, icon = before?.icon } = input;
  const { parentId = before?.parentId ?? null } = input;
  if (parentId !== null) await holdParent(parentId, id);

  const isAdminOnly =
    Boolean(before?.isAdminOnly) || (parentId === null && name.trim() === 'Admin');
  const section = await SectionModel.findByIdAndUpdate(
    id,
    { name, description: description ?? '', icon: icon || null, parentId, isAdminOnly },
    { upsert: true, returnDocument: 'after' },
  )
    .orFail()
    .lean();
  return presentSection(section, await loadSections(FULL_SIGHT));
}

export function createSection(admin: Viewer, input: SectionInput): Promise<Section> {
  return transaction([TALLIES_KEY], async (tx) => {
    const section = await store(await nextId(SectionModel), input);
    await logAdminAction(tx, admin, { action: 'section.create', subject: section.name });
    tx.touch('sections', 'stats');
    return section;
  });
}

export function updateSection(admin: Viewer, id: number, input: SectionInput): Promise<Section> {
  return transaction([TALLIES_KEY], async (tx) => {
    const before = await SectionModel.findById(id).lean();
    if (!before) throw notFound('Section');
    const section = await store(id, input, before);
    await logAdminAction(tx, admin, { action: 'section.edit', subject: section.name });
    tx.touch('sections');
    // Every post in it carries its name and parent.
    if (section.name !== before.name || section.parentId !== before.parentId)
      tx.push('everyone', 'resync', {});
    return section;
  });
}
