import { describe, expect, it } from 'vitest';
import { ok } from '@api/testing/client';
import { createPost } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { watch } from '@api/testing/watcher';
import { withLease } from './lease';
import { FORMAT_VERSION, migrate } from './migrate';
import { MigrationModel } from './models/migration';
import { SectionModel } from './models/section';
import { transaction } from './transaction';

const forum = withForum();

describe('a transaction', () => {
  it('that fails stores nothing and tells nobody', async () => {
    const reader = await watch(forum.guest(), ['post:1']);
    const failing = transaction([], async (tx) => {
      await SectionModel.updateOne({ _id: 1 }, { name: 'Half done' });
      tx.push('post:1', 'typing', { postId: 1, username: 'failed' });
      throw new Error('halfway');
    });
    await expect(failing).rejects.toThrow('halfway');
    await transaction([], async (tx) =>
      tx.push('post:1', 'typing', { postId: 1, username: 'committed' }),
    );
    expect((await reader.next('typing')).username).toBe('committed');
    expect((await SectionModel.findById(1)).name).toBe('Ignition');
  });

  it('that conflicts runs again, so no update is lost', async () => {
    const raise = () =>
      transaction([], async () => {
        const { rev } = await SectionModel.findById(2);
        await SectionModel.updateOne({ _id: 2 }, { rev: rev + 1 });
      });
    await Promise.all(Array.from({ length: 10 }, raise));
    expect((await SectionModel.findById(2)).rev).toBe(11);
  });
});

it('gives a lease to one holder at a time', async () => {
  const steps = [];
  const work = () =>
    withLease('test', async () => {
      steps.push('in');
      await SectionModel.countDocuments();
      steps.push('out');
    });
  await Promise.all([work(), work()]);
  expect(steps).toEqual(['in', 'out', 'in', 'out']);
});

it('keeps data and sessions through a restart, and migrates only once', async () => {
  const admin = await forum.admin();
  const post = await createPost(admin);
  await ok(admin.put('/api/sections/1', { name: 'Renamed' }));
  await forum.restart();
  expect((await ok(admin.get('/api/auth/user'))).id).toBe(admin.user.id);
  expect((await ok(admin.get(`/api/posts/${post.id}`))).content).toBe(post.content);
  expect((await ok(admin.get('/api/sections')))[0].name).toBe('Renamed');
});

it('refuses a database that a newer program has written', async () => {
  await MigrationModel.create({ _id: FORMAT_VERSION + 1, name: 'future', appliedAt: new Date() });
  await expect(migrate()).rejects.toThrow(`The database has format ${FORMAT_VERSION + 1}`);
});
