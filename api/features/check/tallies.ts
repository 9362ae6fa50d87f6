import { PostModel } from '@api/db/models/post';
import { SectionModel, type SectionTallies } from '@api/db/models/section';
import { TagModel } from '@api/db/models/tag';
import { drift, idsOf, type Fault, type Inspection } from './inspection';

const NO_POSTS: SectionTallies = {
  postCount: 0,
  unansweredCount: 0,
  solvedCount: 0,
  viewsCount: 0,
};

const countWhere = (state: string): { $sum: object } => ({
  $sum: { $cond: [{ $eq: ['$answerState', state] }, 1, 0] },
});

async function inspectSections(ids: number[]): Promise<Fault[]> {
  const sections = await SectionModel.find({ _id: { $in: ids } }).lean();
  const sums = await PostModel.aggregate<SectionTallies & { _id: number }>([
    { $match: { sectionId: { $in: ids }, isHidden: false } },
    {
      $group: {
        _id: '$sectionId',
        postCount: { $sum: 1 },
        unansweredCount: countWhere('unanswered'),
        solvedCount: countWhere('solved'),
        viewsCount: { $sum: '$viewsCount' },
      },
    },
  ]);
  return sections.flatMap((section) => {
    const { _id } = section;
    const expected = sums.find((sum) => sum._id === _id) ?? NO_POSTS;
    return drift<SectionTallies>(_id, `Section ${_id}`, section, expected, ($set) =>
      SectionModel.updateOne({ _id }, { $set }),
    );
  });
}

async function inspectTags(ids: number[]): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const tag of await TagModel.find({ _id: { $in: ids } }).lean()) {
    const { _id } = tag;
    const groups = await PostModel.aggregate<{ _id: number; count: number }>([
      { $match: { tagIds: _id, isHidden: false } },
      { $group: { _id: '$sectionId', count: { $sum: 1 } } },
    ]);
    const counts = groups.map(({ _id: sectionId, count }): [string, number] => [
      String(sectionId),
      count,
    ]);
    const postCount = groups.reduce((sum, { count }) => sum + count, 0);
    const named = (entries: [string, number][]): Record<string, number> =>
      Object.fromEntries(entries.map(([id, count]) => [`countsBySection.${id}`, count]));
    const stored = Object.entries(tag.countsBySection);
    const expected = { postCount, ...named(stored.map(([id]) => [id, 0])), ...named(counts) };
    faults.push(
      ...drift(
        _id,
        `Tag ${_id}`,
        { postCount: tag.postCount, ...named(stored) },
        expected,
        ($set) => TagModel.updateOne({ _id }, { $set }),
      ),
    );
  }
  return faults;
}

export const tallyInspections: Inspection[] = [
  { label: 'Sections', subjects: () => idsOf(SectionModel), inspect: inspectSections },
  { label: 'Tags', subjects: () => idsOf(TagModel), inspect: inspectTags },
];
