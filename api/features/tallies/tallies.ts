import type { AnyBulkWriteOperation } from 'mongoose';
import type { Topic } from '@api/db/models/event';
import type { PostRecord } from '@api/db/models/post';
import { SectionModel } from '@api/db/models/section';
import { TagModel } from '@api/db/models/tag';
import type { Tx } from '@api/db/transaction';

type Tallied = Pick<PostRecord, 'isHidden' | 'sectionId' | 'tagIds' | 'answerState' | 'viewsCount'>;

/** Sums changes to the counts of many records, and leaves out those that cancel. */
class Increments {
  private readonly byId = new Map<number, Record<string, number>>();

  add(id: number, sign: number, amounts: Record<string, number>): void {
    const sums = this.byId.get(id) ?? {};
    for (const [name, amount] of Object.entries(amounts))
      sums[name] = (sums[name] ?? 0) + sign * amount;
    this.byId.set(id, sums);
  }

  changes(name: string): boolean {
    return [...this.byId.values()].some((sums) => sums[name] !== 0);
  }

  operations(): AnyBulkWriteOperation[] {
    return [...this.byId]
      .filter(([, sums]) => Object.values(sums).some((sum) => sum !== 0))
      .map(([_id, $inc]) => ({ updateOne: { filter: { _id }, update: { $inc } } }));
  }
}

/** Keeps the counts on sections and tags right, given posts before and after any change. */
export async function updateTallies(tx: Tx, before: Tallied[], after: Tallied[]): Promise<void> {
  const sections = new Increments();
  const tags = new Increments();
  for (const [sign, posts] of [
    [-1, before],
    [1, after],
  ] as const) {
    for (const post of posts.filter(({ isHidden }) => !isHidden)) {
      sections.add(post.sectionId, sign, {
        postCount: 1,
        unansweredCount: Number(post.answerState === 'unanswered'),
        solvedCount: Number(post.answerState === 'solved'),
        viewsCount: post.viewsCount,
      });
      for (const tagId of post.tagIds)
        tags.add(tagId, sign, { postCount: 1, [`countsBySection.${post.sectionId}`]: 1 });
    }
  }

  // A hidden post counts nowhere, yet must write its section so as not to land in a deleted one.
  for (const { isHidden, sectionId } of after) {
    const isArriving = isHidden && !before.some((post) => post.sectionId === sectionId);
    if (isArriving) await SectionModel.updateOne({ _id: sectionId }, { $inc: { rev: 1 } });
  }

  const sectionWrites = sections.operations();
  const tagWrites = tags.operations();
  if (sectionWrites.length > 0) await SectionModel.bulkWrite(sectionWrites);
  if (tagWrites.length > 0) await TagModel.bulkWrite(tagWrites);

  const topics: Topic[] = [];
  if (sectionWrites.length + tagWrites.length > 0) topics.push('stats');
  if (tagWrites.length > 0) topics.push('tag-counts');
  if (sections.changes('postCount')) topics.push('sections', 'admin-stats');
  for (const sectionId of new Set([...before, ...after].map((post) => post.sectionId))) {
    tx.about({ sectionId }).touch(...topics);
  }
}
