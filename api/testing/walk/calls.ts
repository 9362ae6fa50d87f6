import type { SchemaDescription } from 'yup';
import { can } from '@common/abilities';
import type { Route } from '@api/http/route';
import { ROOMS } from '@api/realtime/subscriptions';
import { ROUTES } from '@api/routes';
import type { Samples } from './samples';
import type { Walker } from './scene';

type Values = Record<string, unknown>;
type Walked = Pick<Route, 'method' | 'path' | 'access' | 'query' | 'body'>;

export interface Call {
  /** As the route table has it, such as `GET /api/posts/:id`. */
  route: string;
  method: string;
  address: string;
  body?: Values;
}

/** The server writes these pages' titles and texts. They are not in the route table. */
const PAGES = ['/', '/home', '/posts/:id', '/users/:id', '/tags', '/tags/:name', '/solvers'].map(
  (path): Walked => ({
    method: 'GET',
    path,
    access: 'reader',
  }),
);

/** These come last, and in this order, since they take away what other calls need. */
const LAST = [
  'PUT /api/tags/:id',
  'DELETE /api/comments/:id',
  'DELETE /api/posts/:id',
  'POST /api/posts/:id/restore',
  'DELETE /api/users/me',
  'GET /api/logout',
];

const nameOf = ({ method, path }: Walked): string => `${method} ${path}`;

function missing(list: keyof Samples, name: string, user: string): never {
  throw new Error(
    `The walk has no values for ${user}. Add \`${name}\` to \`${list}\` in api/testing/walk/samples.ts, with any hidden thing that it can name.`,
  );
}

/** Every way to fill in a path. The first names nothing hidden. */
function addressesOf(path: string, samples: Samples): string[] {
  const [parameter, kind = ''] = /([\w-]+)\/:\w+/.exec(path) ?? [];
  if (!parameter) return [path];
  const values = samples.paths[parameter] ?? samples.paths[kind] ?? missing('paths', kind, path);
  return values.flatMap((value) =>
    addressesOf(path.replace(parameter, `${kind}/${encodeURIComponent(value)}`), samples),
  );
}

/** The required fields alone, and then with each sample of each field in turn. */
function inputsOf(walked: Walked, part: 'query' | 'body', samples: Samples): Values[] {
  const described = (walked[part]?.describe().fields ?? {}) as Record<string, SchemaDescription>;
  const fields = Object.entries(described).map(([name, { type, oneOf, optional }]) => {
    const booleans = part === 'query' ? [true] : [false, true];
    const own = type === 'boolean' ? booleans : oneOf.length > 0 ? oneOf : undefined;
    const values = own ?? samples.fields[name] ?? missing('fields', name, nameOf(walked));
    return { name, optional, values };
  });
  const least = Object.fromEntries(
    fields.filter(({ optional }) => !optional).map(({ name, values }) => [name, values[0]]),
  );
  // Writes are slow, so a body's harmless samples are sent only where it needs them.
  const varied = fields.flatMap(({ name, optional, values }) =>
    values
      .slice(part === 'query' && optional ? 0 : 1)
      .map((value) => ({ ...least, [name]: value })),
  );
  return [least, ...varied];
}

function isLetIn({ role }: Walker, { access }: Walked): boolean {
  if (access === 'open' || access === 'reader') return true;
  return role !== null && (access === 'member' || can({ id: 0, role }, access));
}

function callsTo(walked: Walked, walker: Walker, samples: Samples): Call[] {
  const { method, path } = walked;
  const route = nameOf(walked);
  const [plain = '', ...others] = addressesOf(path, samples);
  const [query = {}, ...queries] = inputsOf(walked, 'query', samples);
  const [body, ...bodies] = walked.body ? inputsOf(walked, 'body', samples) : [];
  const call = (at: string, values = query, sent = body): Call => {
    const search = new URLSearchParams(values as Record<string, string>).toString();
    return { route, method, address: search ? `${at}?${search}` : at, body: sent };
  };
  // A refusal for the role comes before any look at what was asked for.
  if (!isLetIn(walker, walked)) return [call(others[0] ?? plain)];
  return [
    ...queries.flatMap((values) => [plain, ...others.slice(0, 1)].map((at) => call(at, values))),
    ...bodies.map((sent) => call(plain, query, sent)),
    ...[plain, ...others].map((at) => call(at)),
  ];
}

/** All of a walker's requests: to every route and page, with every sample that fits. */
export function callsOf(walker: Walker, samples: Samples): { reads: Call[]; writes: Call[] } {
  const calls = [...PAGES, ...ROUTES]
    .flatMap((walked) => callsTo(walked, walker, samples))
    .sort((a, b) => LAST.indexOf(a.route) - LAST.indexOf(b.route));
  const isRead = ({ method, route }: Call): boolean => method === 'GET' && !LAST.includes(route);
  return { reads: calls.filter(isRead), writes: calls.filter((call) => !isRead(call)) };
}

/** Every room. One such as `post:{id}` is filled in from the samples for `posts`. */
export function roomsOf({ paths }: Samples): string[] {
  return ROOMS.flatMap((room) => {
    const [kind = '', parameter] = room.split(':');
    if (!parameter) return room;
    const ids = paths[`${kind}s`] ?? missing('paths', `${kind}s`, `the room ${room}`);
    return ids.map((id) => `${kind}:${id}`);
  });
}
