import { isDeepStrictEqual } from 'node:util';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { forgetReservedIds } from '@api/db/ids';
import { CounterModel } from '@api/db/models/counter';
import { MODELS } from '@api/db/models/list';
import { checkForum } from '@api/features/check/actions';
import { flushViews } from '@api/features/threads/actions/views';
import { ok } from '@api/testing/client';
import { TestForum } from '@api/testing/forum';
import { withMailServer } from '@api/testing/mail-server';
import { roomsOf } from '@api/testing/walk/calls';
import { samplesFor } from '@api/testing/walk/samples';
import { OUTSIDERS, setScene, WALKERS } from '@api/testing/walk/scene';
import { PLANTERS } from '@api/testing/walk/secrets';
import { walk } from '@api/testing/walk/walk';
import { watch } from '@api/testing/watcher';

// Two forums are built alike, and secrets are planted in one. Outsiders then try everything in
// both, and must get the same answers. The tests run in order, each on what the last one left.

const mailServer = withMailServer();
const secrets = [];
const walks = {};

/** Makes new records get the same ids in both forums. */
async function levelIds() {
  for (const { collection } of MODELS)
    await CounterModel.updateOne({ _id: collection.name }, { value: 1_000 }, { upsert: true });
  forgetReservedIds();
}

function withScene() {
  const stage = { forum: new TestForum() };
  beforeAll(async () => {
    await stage.forum.start({ mail: mailServer.settings });
    stage.scene = await setScene(stage.forum);
  });
  afterAll(() => stage.forum.stop());
  return stage;
}

describe('a forum with secrets', () => {
  const stage = withScene();
  beforeAll(async () => {
    for (const plant of PLANTERS) secrets.push(await plant(stage.scene));
    // No event of the planting may still be under way.
    await stage.forum.restart();
  });

  it('tells outsiders nothing, in any room, of what goes on there', async () => {
    const { scene } = stage;
    const watchers = {};
    for (const name of WALKERS) {
      const walker = scene.walkers[name];
      watchers[name] = await watch(walker.client, [`post:${scene.thread.id}`]);
      for (const room of roomsOf(samplesFor(scene, walker, secrets)))
        await watchers[name].subscribe(room);
    }

    for (const { stir } of secrets) await stir();
    await flushViews(new AbortController().signal);
    // Figures are sent last of all. Once the insider has them, one public event marks the end.
    const stats = await ok(scene.cast.insider.get('/api/stats'));
    await expect.poll(() => watchers.insider.received('stats').at(-1)).toEqual(stats);
    await ok(scene.cast.colleague.post(`/api/posts/${scene.thread.id}/typing`));

    for (const name of OUTSIDERS) {
      const end = await watchers[name].next('typing', ({ postId }) => postId === scene.thread.id);
      expect(watchers[name].events, name).toEqual([{ name: 'typing', payload: end }]);
    }
  });

  it('is walked, and its records then still agree', async () => {
    await levelIds();
    walks.secret = await walk(stage.scene, secrets);
    expect(await checkForum()).toBe(0);
  }, 180_000);
});

describe('the same forum without them', () => {
  const stage = withScene();

  it('is walked with the same ids, and fails on none', async () => {
    await levelIds();
    walks.plain = await walk(stage.scene, secrets);
    const all = [...walks.plain.values()].flat();
    expect(all.filter(({ answer }) => answer.status >= 500)).toEqual([]);
  }, 180_000);
});

/** The answers that differ, as each forum gave them. */
function differences(name) {
  const [secret, plain] = [walks.secret.get(name), walks.plain.get(name)];
  const differs = (_each, at) => !isDeepStrictEqual(secret[at], plain[at]);
  return { secret: secret.filter(differs), plain: plain.filter(differs) };
}

it.each(OUTSIDERS)('the %s cannot tell the two apart', (name) => {
  const { secret, plain } = differences(name);
  expect(secret).toEqual(plain);
});

it('the insider can, by every route that takes a hidden id and every list', () => {
  const routesOf = (observations) => [...new Set(observations.map(({ route }) => route))];
  const takingIds = routesOf(walks.secret.get('insider')).filter((route) =>
    /\/(?:posts|comments|flags|notifications|objects)\/:|:id\/watch/.test(route),
  );
  const lists = `/home /users/:id /tags/:name /sitemap.xml /feed.xml /api/posts /api/posts/similar
    /api/users/:id/posts /api/users/me/export /api/sections /api/tags /api/stats /api/forum/stats
    /api/notifications /api/notifications/count /api/flags /api/admin/members
    /api/admin/deleted-posts /api/admin/log`;
  const expected = [...takingIds, ...lists.split(/\s+/).map((path) => `GET ${path}`), 'mail'];

  const telling = routesOf(differences('insider').secret);
  expect(expected.filter((route) => !telling.includes(route))).toEqual([]);
});
