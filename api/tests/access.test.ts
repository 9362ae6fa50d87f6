import { beforeAll, describe, expect, it } from 'vitest';
import { ROUTES } from '@api/routes';
import { createPost } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { watch } from '@api/testing/watcher';

/** Who may call what, written down apart from the routes. A new route fails here until it is added. */
const RULES = {
  open: `
    GET /api/health, GET /api/config, GET /robots.txt, PUT /api/objects/upload/:key,
    POST /api/auth/register, POST /api/auth/login, POST /api/auth/setup, GET /api/auth/link,
    POST /api/auth/forgot-password, POST /api/auth/reset-password, POST /api/auth/verify-email,
    GET /api/login, GET /api/login/provider, GET /api/callback, GET /api/logout, GET /api/auth/ban,
    GET /api/logo, GET /api/pages/:name, GET /api/pages/objects/:key,
    GET /api/mail/unsubscribe, POST /api/mail/unsubscribe`,
  reader: `
    GET /api/posts, GET /api/posts/similar, GET /api/posts/:id, GET /api/posts/:id/related,
    GET /api/posts/headings, GET /api/posts/:id/backlinks, GET /api/posts/:id/duplicate,
    GET /api/posts/:id/comments, GET /api/comments/:id, GET /api/sections, GET /api/tags,
    GET /api/users, GET /api/users/:id, GET /api/users/:id/posts,
    GET /api/users/:id/comments, GET /api/users/:id/solved-tags,
    GET /api/solvers, GET /api/solvers/counts,
    GET /api/stats, GET /api/forum/stats, GET /api/openapi.json, GET /sitemap.xml, GET /feed.xml,
    GET /api/advertisements, POST /api/advertisements/:id/click, POST /api/advertisements/views,
    GET /api/sections/:id/template,
    GET /objects/:key, GET /objects/:key/thumbnail`,
  member: `
    POST /api/posts, PUT /api/posts/:id, DELETE /api/posts/:id, GET /api/posts/suggested,
    PUT /api/posts/:id/duplicate, DELETE /api/posts/:id/duplicate,
    POST /api/posts/:id/comments, PUT /api/comments/:id, DELETE /api/comments/:id,
    POST /api/comments/:id/solution, DELETE /api/comments/:id/solution,
    GET /api/posts/:id/revisions, DELETE /api/posts/:id/revisions/:number,
    GET /api/comments/:id/revisions, DELETE /api/comments/:id/revisions/:number,
    POST /api/posts/:id/like, PUT /api/posts/:id/like, DELETE /api/posts/:id/like,
    POST /api/comments/:id/like, PUT /api/comments/:id/like, DELETE /api/comments/:id/like,
    POST /api/posts/:id/flag, POST /api/comments/:id/flag, POST /api/posts/:id/typing,
    PUT /api/posts/:id/watch, DELETE /api/posts/:id/watch, PUT /api/posts/:id/read,
    POST /api/posts/:id/read, GET /api/posts/unread/count, PUT /api/posts/unread/read-all,
    PUT /api/posts/:id/bookmark, DELETE /api/posts/:id/bookmark,
    PUT /api/posts/:id/mute, DELETE /api/posts/:id/mute,
    PUT /api/sections/:id/mute, DELETE /api/sections/:id/mute,
    PUT /api/sections/:id/watch, DELETE /api/sections/:id/watch, GET /api/sections/watched,
    PUT /api/tags/:id/watch, DELETE /api/tags/:id/watch, GET /api/tags/watched,
    GET /api/notifications, GET /api/notifications/count,
    PUT /api/notifications/read-all, PUT /api/notifications/:id/read,
    GET /api/notifications/lines, PUT /api/notifications/:id/read-line,
    GET /api/auth/user, PUT /api/auth/password, PUT /api/auth/email, POST /api/auth/verification,
    POST /api/auth/two-step/key, POST /api/auth/two-step/on, POST /api/auth/two-step/off,
    POST /api/auth/two-step/recovery-codes,
    PUT /api/auth/setup, PUT /api/mail/preferences, PUT /api/users/profile,
    GET /api/users/me/held, GET /api/users/me/export, DELETE /api/users/me,
    GET /api/tokens, POST /api/tokens, DELETE /api/tokens/:id,
    POST /api/objects/upload, PUT /api/uploads`,
  staff: `
    PUT /api/posts/:id/pin, DELETE /api/posts/:id/pin, PUT /api/posts/:id/lock,
    DELETE /api/posts/:id/lock, POST /api/posts/:id/restore,
    PUT /api/tags/:id, POST /api/tags/:id/merge,
    GET /api/review, POST /api/posts/:id/approve, POST /api/comments/:id/approve,
    POST /api/users/:id/warnings,
    GET /api/flags, DELETE /api/flags/:id, PUT /api/users/:id/ban, DELETE /api/users/:id/ban,
    GET /api/admin/members, GET /api/admin/deleted-posts, GET /api/admin/log`,
  admin: `
    GET /api/settings, PUT /api/settings,
    PUT /api/logo, DELETE /api/logo, PUT /api/pages/:name, DELETE /api/pages/:name,
    POST /api/sections, PUT /api/sections/:id, DELETE /api/sections/:id,
    POST /api/advertisements, PUT /api/advertisements/:id, DELETE /api/advertisements/:id,
    GET /api/advertisements/:id/report, GET /api/advertisements/:id/report.csv,
    PUT /api/users/:id/admin, DELETE /api/users/:id/admin,
    PUT /api/users/:id/moderator, DELETE /api/users/:id/moderator,
    POST /api/users/:id/reset-link, GET /api/reset-links, DELETE /api/reset-links/:id,
    GET /api/invitations, POST /api/invitations, DELETE /api/invitations/:id,
    GET /api/groups, POST /api/groups, PUT /api/groups/:id, DELETE /api/groups/:id,
    PUT /api/groups/:id/members/:userId, DELETE /api/groups/:id/members/:userId,
    GET /api/admin/stats, GET /api/admin/activity, GET /api/admin/mail`,
};

const CALLS = Object.entries(RULES).flatMap(([rule, calls]) =>
  calls.split(',').map((call) => ({ rule, call: call.trim() })),
);

const forum = withForum();

/** With an id that nothing has, and no body, so that a call which is let in changes little. */
async function outcome(client, call) {
  const [method, path] = call.split(' ');
  // Without a placement it is the admin's list, which the advertisements' own tests cover.
  const query = call === 'GET /api/advertisements' ? '?placement=sidebar' : '';
  const { status, body } = await client.request(method, path.replace(/:\w+/g, '999999') + query);
  expect(status).toBeLessThan(500);
  if (status === 401 && body.message === 'Unauthorized') return 'sign in';
  return status === 403 && body.message === 'Admin access required' ? 'admins only' : 'let in';
}

it('has a rule for every route, and no other', () => {
  const declared = ROUTES.map(({ method, path }) => `${method} ${path}`);
  expect(declared.sort()).toEqual(CALLS.map(({ call }) => call).sort());
});

it('describes every route in the OpenAPI document', async () => {
  const { paths } = (await forum.guest().get('/api/openapi.json')).body;
  const described = Object.entries(paths).flatMap(([path, operations]) =>
    Object.keys(operations).map(
      (method) => `${method.toUpperCase()} ${path.replace(/{(\w+)}/g, ':$1')}`,
    ),
  );
  expect(described.sort()).toEqual(CALLS.map(({ call }) => call).sort());
  expect(() =>
    forum.checkAnswer('GET', '/api/stats', { status: 200, body: { totalPosts: 1 } }),
  ).toThrow('unlike');
});

describe('on a public forum', () => {
  // A guest, a member, a moderator and an admin.
  const EXPECTED = {
    open: ['let in', 'let in', 'let in', 'let in'],
    reader: ['let in', 'let in', 'let in', 'let in'],
    member: ['sign in', 'let in', 'let in', 'let in'],
    staff: ['sign in', 'admins only', 'let in', 'let in'],
    admin: ['sign in', 'admins only', 'admins only', 'let in'],
  };
  let members;

  it.each(CALLS)('$call is for: $rule', async ({ rule, call }) => {
    members ??= [await forum.member(), await forum.moderator(), await forum.admin()];
    const outcomes = [];
    for (const client of [forum.guest(), ...members]) outcomes.push(await outcome(client, call));
    if (['GET /api/logout', 'DELETE /api/users/me'].includes(call)) members = undefined;
    expect(outcomes).toEqual(EXPECTED[rule]);
  });

  it.each([
    { origin: 'https://elsewhere.example' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
  ])('every write is refused with %o', async (headers) => {
    const admin = await forum.admin();
    for (const { method, path } of ROUTES.filter((route) => route.method !== 'GET')) {
      const { status, body } = await admin.request(method, path.replace(/:\w+/g, '1'), {}, headers);
      expect([path, status, body.message]).toEqual([
        path,
        403,
        expect.stringContaining('another site'),
      ]);
    }
  });
});

describe('on a private forum, signed out', () => {
  let post;
  beforeAll(async () => {
    post = await createPost(await forum.member(), { title: 'Secret recipe', tags: ['recipe'] });
    await forum.restart({ privateForum: true });
  });

  it('every route and file is closed but the ways in', async () => {
    for (const { rule, call } of CALLS) {
      expect([call, await outcome(forum.guest(), call)]).toEqual([
        call,
        rule === 'open' ? 'let in' : 'sign in',
      ]);
    }
  });

  it('no page tells of a post or member', async () => {
    for (const path of [
      '/',
      '/home',
      `/posts/${post.id}`,
      `/users/${post.authorId}`,
      '/api/config',
    ]) {
      const text = JSON.stringify((await forum.guest().get(path)).body);
      expect(text).not.toMatch(/Secret recipe|engineer\d/);
    }
  });

  it('no socket connects, so no room can be joined; a member’s does', async () => {
    await expect(watch(forum.guest())).rejects.toThrow('Unauthorized');
    const member = await watch(await forum.member());
    expect(await member.subscribe(`post:${post.id}`)).toEqual({ ok: true });
  });
});
