import type { RouterContext } from '@koa/router';
import { LRUCache } from 'lru-cache';
import { ValidationError, type AnyObjectSchema } from 'yup';
import { badRequest, HttpError } from '@api/system/http-errors';
import type { Fields } from '@api/worker/json-fields';
import type { Route } from './route';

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

/** Unlike values in a URL, JSON values are not converted: the number `5` is refused as a title. */
export function parseBody(schema: AnyObjectSchema, body: Fields): Fields {
  return check(schema, body, true);
}

/** Path and query values arrive as text and are converted. An empty one counts as left out. */
function parseUrlValues(schema: AnyObjectSchema, values: object): Fields {
  const given = Object.entries(knownFields(schema, values)).filter(([, value]) => value !== '');
  const repeated = given.find(([, value]) => Array.isArray(value))?.[0];
  if (repeated) throw badRequest(`${repeated} must be given only once`, repeated);
  return check(schema, Object.fromEntries(given), false);
}

/** A route's checked path and query values. They are shared between requests, so they are frozen. */
interface Address {
  params: Fields | undefined;
  query: Fields | undefined;
}

/** Most reads ask for the same few addresses, and checking one costs more than its cached answer. */
const checkedAddresses = new LRUCache<string, Address>({
  maxSize: 200_000,
  sizeCalculation: (_address, key) => key.length + 100,
});

export function parseAddress({ params, query }: Route, ctx: RouterContext): Address {
  const key = `${ctx.method} ${ctx.url}`;
  const known = checkedAddresses.get(key);
  if (known) return known;
  const address = {
    params: params && Object.freeze(parseUrlValues(params, ctx.params)),
    query: query && Object.freeze(parseUrlValues(query, ctx.query)),
  };
  checkedAddresses.set(key, address);
  return address;
}
