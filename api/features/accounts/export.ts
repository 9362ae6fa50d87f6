import { whereInSight } from '@api/access/records';
import type { Sight } from '@api/access/sight';
import { modelOf, REFERENCES, type AnyModel } from '@api/db/belongings';
import { readInBatches } from '@api/db/by-size';
import type { UserRecord } from '@api/db/models/user';
import { presentUser } from '@api/features/members/presenter';
import { findKnownTags } from '@api/features/tags/queries';

async function loadNames(
  owner: 'sections' | 'tags' | 'groups',
  ids: number[],
): Promise<Map<number, string>> {
  const named =
    ids.length > 0
      ? await modelOf(owner)
          .find({ _id: { $in: ids } }, 'name')
          .lean<{ _id: number; name: string }[]>()
      : [];
  return new Map(named.map(({ _id, name }) => [_id, name]));
}

interface Exported {
  _id: unknown;
  sectionId?: number;
  tagId?: number;
  tagIds?: number[];
  deletedAt?: Date | null;
}

/** Sections and tags are given by name. The record's own id is kept where people see it. */
async function presentRecords(records: Exported[]): Promise<object[]> {
  const sections = await loadNames(
    'sections',
    records.flatMap(({ sectionId }) => sectionId ?? []),
  );
  const tags = await loadNames(
    'tags',
    records.flatMap(({ tagIds }) => tagIds ?? []),
  );
  return records.map(({ _id, tagIds, ...rest }) => ({
    ...(typeof _id === 'number' && { id: _id }),
    ...rest,
    ...('deletedAt' in rest && { isDeleted: rest.deletedAt !== null }),
    ...(rest.sectionId && { section: sections.get(rest.sectionId) }),
    ...(tagIds && { tags: tagIds.map((id) => tags.get(id)) }),
  }));
}

/** Names the tag that a record hangs off, and leaves out a record whose tag is out of sight. */
async function withTagNames(sight: Sight, records: Exported[]): Promise<Exported[]> {
  const ids = records.flatMap(({ tagId }) => tagId ?? []);
  const names = new Map((await findKnownTags(sight, ids)).map(({ id, name }) => [id, name]));
  return records.flatMap((record) => {
    if (!record.tagId) return record;
    const tag = names.get(record.tagId);
    return tag === undefined ? [] : { ...record, tag };
  });
}

/** Only the named fields leave the database. */
async function* asJsonList(
  sight: Sight,
  model: AnyModel,
  filter: object,
  fields: string,
): AsyncGenerator<string> {
  let separator = '';
  yield '[';
  for await (const records of readInBatches(model, filter, { fields })) {
    const presented = await presentRecords(await withTagNames(sight, records as Exported[]));
    const lines = presented.map((record) => `\n    ${JSON.stringify(record)}`);
    if (lines.length === 0) continue;
    yield separator + lines.join();
    separator = ',';
  }
  yield separator ? '\n  ]' : ']';
}

/** All that the forum holds about a member and they can read, as one JSON object, in pieces. */
export async function* exportAccount(user: UserRecord, sight: Sight): AsyncGenerator<string> {
  yield `{\n  "exportedAt": "${new Date().toISOString()}",\n  "user": ${JSON.stringify(await presentUser(user))}`;
  yield `,\n  "termsAcceptedAt": ${JSON.stringify(user.termsAcceptedAt)}`;
  yield `,\n  "groups": ${JSON.stringify([...(await loadNames('groups', user.groupIds)).values()])}`;
  for (const { model, field, exported } of REFERENCES) {
    if (!exported) continue;
    yield `,\n  "${exported.as}": `;
    yield* asJsonList(
      sight,
      model,
      await whereInSight(sight, model, { ...exported.where, [field]: user._id }),
      exported.fields,
    );
  }
  yield '\n}\n';
}
