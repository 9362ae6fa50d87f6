import type { Context } from 'koa';
import type { AnyObjectSchema, InferType, Schema } from 'yup';
import type { Access } from '@api/access/require';
import type { Reader, SignedIn, Viewer } from '@api/access/viewer';
import type { RateLimitName } from './rate-limits';

type Input<S> = S extends AnyObjectSchema ? InferType<S> : undefined;

/** A list of any length may come in batches, which are sent as fast as the client takes them. */
type Answer<T> = T extends unknown[] ? T | AsyncIterable<T> : T;

interface RouteRequest<A, P, Q, B> {
  viewer: A extends 'open' ? SignedIn | null : A extends 'reader' ? Viewer | null : Viewer;
  /** The viewer, or a guest. An open route has none, since it reads no thread. */
  reader: A extends 'open' ? null : Reader;
  params: Input<P>;
  query: Input<Q>;
  body: Input<B>;
  ctx: Context;
}

interface RouteFacts {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** With `:name` for each parameter. */
  path: string;
  /** One line for the API reference. */
  summary: string;
  rateLimit?: RateLimitName;
  /** By default 200 with a `response` or `produces`, else 204. */
  status?: number;
  /** The media type of an answer that is no JSON. The handler sets `ctx.body` itself. */
  produces?: string;
  /** The media type of a request body that is no JSON. The handler reads `ctx.req` itself. */
  consumes?: string;
  /** Request headers that it heeds, each with its meaning. */
  headers?: Record<string, string>;
}

interface RouteDefinition<A, P, Q, B, R> extends RouteFacts {
  access: A;
  params?: P;
  query?: Q;
  body?: B;
  response?: R;
  handle: (
    request: RouteRequest<A, P, Q, B>,
  ) => R extends Schema
    ? Answer<InferType<R>> | Promise<Answer<InferType<R>>>
    : void | Promise<void>;
}

export interface Route extends RouteFacts {
  access: Access;
  params?: AnyObjectSchema;
  query?: AnyObjectSchema;
  body?: AnyObjectSchema;
  response?: Schema;
  handle: (
    request: RouteRequest<Access, AnyObjectSchema, AnyObjectSchema, AnyObjectSchema>,
  ) => unknown;
}

/** Declares a route. Its schemas type the handler, check each request and describe the API. */
export function route<
  A extends Access,
  P extends AnyObjectSchema | undefined = undefined,
  Q extends AnyObjectSchema | undefined = undefined,
  B extends AnyObjectSchema | undefined = undefined,
  R extends Schema | undefined = undefined,
>(definition: RouteDefinition<A, P, Q, B, R>): Route {
  // The cast is safe: the router checks access and input against these same fields before `handle`.
  return definition as unknown as Route;
}

export function successStatus({ status, response, produces }: Route): number {
  return status ?? (response || produces ? 200 : 204);
}
