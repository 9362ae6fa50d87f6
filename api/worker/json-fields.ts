import { badRequest } from '@api/system/http-errors';

export type Fields = Record<string, unknown>;

/** Longer than any list that a schema allows, and short enough to check item by item. */
const LONGEST_CHECKED_LIST = 100;

/** No schema takes more than a list of plain values, so anything deeper becomes `{}`. */
function flatten(value: unknown, isInList = false): unknown {
  // MongoDB would replace half of a surrogate pair. Doing it here makes the answer match the record.
  if (typeof value === 'string') return value.toWellFormed();
  if (typeof value !== 'object' || value === null) return value;
  if (isInList || !Array.isArray(value)) return {};
  return value.slice(0, LONGEST_CHECKED_LIST).map((item) => flatten(item, true));
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json || '{}');
  } catch {
    throw badRequest('The request body is not a valid JSON object');
  }
}

/** The named fields of a JSON object. They are few and flat, however many values the text holds. */
export function parseFields(json: string, names: string[]): Fields {
  const body = parse(json);
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    throw badRequest('The request body must be a JSON object');
  }
  const given = names.filter((name) => Object.hasOwn(body, name));
  return Object.fromEntries(given.map((name) => [name, flatten((body as Fields)[name])]));
}
