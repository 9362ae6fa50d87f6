import { whereInSight } from '@api/access/records';
import type { Sight } from '@api/access/sight';
import { REFERENCES, type AnyModel } from '@api/db/belongings';
import { readInBatches } from '@api/db/by-size';
import type { UserRecord } from '@api/db/models/user';
import { presentUser } from '@api/features/members/presenter';

/** Only the named fields leave the database. The id is kept where it is one that people see. */
async function* asJsonList(
  model: AnyModel,
  filter: object,
  fields: string,
): AsyncGenerator<string> {
  let separator = '';
  yield '[';
  for await (const records of readInBatches(model, filter, { fields })) {
    const lines = records.map((record) => {
      const { _id, ...rest } = record as { _id: unknown };
      return `\n    ${JSON.stringify({ ...(typeof _id === 'number' && { id: _id }), ...rest })}`;
    });
    if (lines.length === 0) continue;
    yield separator + lines.join();
    separator = ',';
  }
  yield separator ? '\n  ]' : ']';
}

/** All that the forum holds about a member, as one JSON object, in pieces so that size is no matter. */
export async function* exportAccount(user: UserRecord, sight: Sight): AsyncGenerator<string> {
  yield `{\n  "exportedAt": "${new Date().toISOString()}",\n  "user": ${JSON.stringify(presentUser(user))}`;
  for (const { model, field, exported } of REFERENCES) {
    if (!exported) continue;
    yield `,\n  "${exported.as}": `;
    yield* asJsonList(
      model,
      await whereInSight(sight, model, { [field]: user._id }),
      exported.fields,
    );
  }
  yield '\n}\n';
}
