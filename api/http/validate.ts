import { ArraySchema, ValidationError, type AnyObjectSchema } from 'yup';
import { badRequest, HttpError } from './errors';

type Fields = Record<string, unknown>;

/** Yup throws on keys such as `constructor`, so it only ever sees the keys that it knows. */
function knownFields(schema: AnyObjectSchema, input: object): Fields {
  return Object.fromEntries(
    Object.entries(input).filter(([key]) => Object.hasOwn(schema.fields as object, key)),
  );
}

function check(schema: AnyObjectSchema, input: Fields, strict: boolean): Fields {
  try {
    return schema.validateSync(input, {
      strict,
      abortEarly: false,
      disableStackTrace: true,
    }) as Fields;
  } catch (error) {
    if (!ValidationError.isError(error)) throw error;
    const errors: Record<string, string> = {};
    for (const { path = '', message } of error.inner)
      errors[path.replace(/\[\d+]$/, '')] ??= message;
    throw new HttpError(400, Object.values(errors).join('. '), { errors });
  }
}

/** Longer than any list that a schema allows, and short enough to check item by item. */
const LONGEST_CHECKED_LIST = 1_000;

function prepare(value: unknown, isList: boolean): unknown {
  // MongoDB would replace half of a surrogate pair; doing it first keeps answers and reads alike.
  if (typeof value === 'string') return value.toWellFormed();
  if (!isList || !Array.isArray(value)) return value;
  return value.slice(0, LONGEST_CHECKED_LIST).map((item) => prepare(item, false));
}

/** JSON has types of its own, so nothing is converted: `5` is no title. */
export function parseBody(schema: AnyObjectSchema, body: unknown): Fields {
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    throw badRequest('The request body must be a JSON object');
  }
  const fields = Object.entries(knownFields(schema, body)).map(
    ([key, value]): [string, unknown] => [
      key,
      prepare(value, (schema.fields as Fields)[key] instanceof ArraySchema),
    ],
  );
  return check(schema, Object.fromEntries(fields), true);
}

/** Path and query values arrive as text and are converted. An empty one counts as left out. */
export function parseUrlValues(schema: AnyObjectSchema, values: object): Fields {
  const given = Object.entries(knownFields(schema, values)).filter(([, value]) => value !== '');
  const repeated = given.find(([, value]) => Array.isArray(value))?.[0];
  if (repeated) throw badRequest(`${repeated} must be given only once`, repeated);
  return check(schema, Object.fromEntries(given), false);
}
