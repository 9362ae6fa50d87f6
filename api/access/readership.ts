import { can, type Actor } from '@common/abilities';
import { isAmong, readersOf, type Readers } from '@common/readers';
import { ruleOf, SectionModel, type SectionRecord } from '@api/db/models/section';
import { cachedForAll } from '@api/stream/cache';
import { FULL_SIGHT, type Sight } from './sight';

export type GroupMember = Actor & { groupIds: number[] };

/** Who reads which section, as it stood at one moment. */
export class Readership {
  private readonly ids: Set<number>;
  private readonly privateSections: Map<number, { readers: Readers; formerIds: number[] }>;
  /** Keyed by a member's group ids. Most members share a few sights. */
  private readonly sights = new Map<string, Sight>();

  constructor(sections: SectionRecord[]) {
    const rules = sections.map(ruleOf);
    this.ids = new Set(rules.map(({ id }) => id));
    this.privateSections = new Map(
      sections.flatMap((section) => {
        const readers = readersOf(section, rules);
        return readers.length > 0 ? [[section._id, { readers, formerIds: section.formerIds }]] : [];
      }),
    );
  }

  get hasPrivateSections(): boolean {
    return this.privateSections.size > 0;
  }

  has(sectionId: number): boolean {
    return this.ids.has(sectionId);
  }

  isPublic(sectionId: number): boolean {
    return this.has(sectionId) && !this.privateSections.has(sectionId);
  }

  sightOf(member: GroupMember | null): Sight {
    if (!this.hasPrivateSections || can(member, 'section.readAll')) return FULL_SIGHT;
    const groupIds = member?.groupIds ?? [];
    const sight = this.sights.get(groupIds.join()) ?? this.sightOfGroups(groupIds);
    this.sights.set(groupIds.join(), sight);
    return sight;
  }

  private sightOfGroups(groupIds: number[]): Sight {
    const hiddenSectionIds = [...this.privateSections].flatMap(([id, { readers, formerIds }]) =>
      isAmong(readers, groupIds) ? [] : [id, ...formerIds],
    );
    return { key: hiddenSectionIds.join(), hiddenSectionIds };
  }
}

/** It never joins a transaction, so what it finds can be shared. */
export async function loadReadership(): Promise<Readership> {
  const sections = SectionModel.find({}, 'parentId readGroupIds formerIds', { session: null });
  return new Readership(await sections.sort({ _id: 1 }).lean());
}

/** Unlike the rest of the cache, this may be used in a transaction. */
export function cachedReadership(member: { wroteAt: number } | null): Promise<Readership> {
  return cachedForAll('readers', 'readership', member, loadReadership);
}
