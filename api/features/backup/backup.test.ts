import { randomBytes } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { config, setConfig } from '@api/config/config';
import { connect } from '@api/db/connection';
import { migrate } from '@api/db/migrate';
import { CommentModel } from '@api/db/models/comment';
import { PostModel } from '@api/db/models/post';
import { closeDatabase, openDatabase, startForum } from '@api/forum';
import { storage } from '@api/storage/storage';
import { memberWithPassword } from '@api/testing/accounts';
import { Client, ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { newDatabaseUri, PASSWORD, TestForum } from '@api/testing/forum';
import { makeTempDir, removeDir } from '@api/testing/services/child';
import { restoreBackup } from './restore-backup';
import { collectionNames, readSnapshot } from './snapshot';
import { writeBackup } from './write-backup';

const ignore = () => undefined;
const UPLOAD = randomBytes(300_000);
let folder, backup, settings, post;

beforeAll(async () => {
  folder = await makeTempDir();
  backup = join(folder, 'forum.tar.gz');
  const forum = new TestForum();
  await forum.start();
  settings = config();
  const member = await memberWithPassword(forum, { username: 'Søren_PLC' });
  post = await createPost(member, { title: 'P&ID for PV<SP alarm', tags: ['OPC UA'] });
  await (await storage()).write('files/drawing', UPLOAD, UPLOAD.length);
  await createReply(member, post);

  let isBackingUp = true;
  const writing = (async () => {
    while (isBackingUp) await createReply(member, post);
  })();
  await writeBackup(backup, ignore).finally(() => (isBackingUp = false));
  await writing;
  await forum.stop();
});

afterEach(closeDatabase);
afterAll(() => removeDir(folder));

async function openEmptyForum() {
  const dataDir = join(folder, randomBytes(4).toString('hex'));
  setConfig({ ...settings, dataDir, mongodbUri: newDatabaseUri() });
  await connect(config().mongodbUri);
}

async function altered(change) {
  const path = join(folder, 'altered.tar.gz');
  await writeFile(path, change(await readFile(backup)));
  return path;
}

describe('a backup made while a member writes', () => {
  it('comes back whole and consistent, with its uploads, as a working forum', async () => {
    await openEmptyForum();
    expect(await restoreBackup(backup, ignore)).toMatchObject({ files: 1 });
    const { repliesCount } = await PostModel.findById(post.id).lean();
    expect(repliesCount).toBeGreaterThan(0);
    expect(await CommentModel.countDocuments()).toBe(repliesCount);
    const file = await (await storage()).read('files/drawing');
    expect((await buffer(file.body)).equals(UPLOAD)).toBe(true);
    await closeDatabase();

    const forum = await startForum(config());
    const member = new Client(forum);
    await ok(member.post('/api/auth/login', { username: 'Søren_PLC', password: PASSWORD }));
    const { title, tags, createdAt } = post;
    expect(await ok(member.get(`/api/posts/${post.id}`))).toMatchObject({ title, tags, createdAt });
    expect((await createPost(member)).id).toBeGreaterThan(post.id);
    await forum.stop();
  });

  it('is refused by a forum that is not empty', async () => {
    await openEmptyForum();
    await restoreBackup(backup, ignore);
    await expect(restoreBackup(backup, ignore)).rejects.toThrow('already has posts');
  });

  it('is refused by a forum that is running', async () => {
    const forum = await startForum({ ...settings, mongodbUri: newDatabaseUri() });
    await expect(restoreBackup(backup, ignore)).rejects.toThrow('Stop it first');
    await forum.stop();
  });

  const inTar = (change) => (bytes) => gzipSync(change(gunzipSync(bytes)));
  const newer = (tar) =>
    Buffer.from(
      tar.toString('latin1').replace('"archiveVersion":1', '"archiveVersion":9'),
      'latin1',
    );
  it.each([
    ['cut in half', (bytes) => bytes.subarray(0, bytes.length / 2), /cut off or damaged/],
    ['one byte short', (bytes) => bytes.subarray(0, -1), /cut off or damaged/],
    ['damaged', (bytes) => bytes.fill(0, 150_000, 150_100), /cut off or damaged/],
    ['without its last entry', inTar((tar) => tar.subarray(0, -1536)), /cut off or damaged/],
    ['empty', () => '', /not a Setpoint backup/],
    ['another kind of file', () => 'PORT=3000', /not a Setpoint backup/],
    ['from a newer version', inTar(newer), /newer Setpoint/],
  ])('changes nothing when it is %s', async (_, change, message) => {
    const path = await altered(change);
    await openEmptyForum();
    await expect(restoreBackup(path, ignore)).rejects.toThrow(message);
    expect(await collectionNames()).toEqual([]);
    await expect(readdir(config().dataDir)).rejects.toThrow('ENOENT');
  });

  it('can be restored again after an interrupted restore', async () => {
    await openEmptyForum();
    await migrate();
    let batches = 0;
    const interrupt = () => {
      if (++batches === 5) throw new Error('Interrupted');
    };
    await expect(restoreBackup(backup, interrupt)).rejects.toThrow('Interrupted');
    await restoreBackup(backup, ignore);
    expect(await PostModel.countDocuments()).toBe(1);
  });
});

describe('writing a backup', () => {
  it('reads every collection as of the instant that it began', async () => {
    const forum = new TestForum();
    await forum.start();
    const member = await forum.member();
    await createReply(member, await createPost(member));
    const counts = {};
    for await (const { collection, records } of readSnapshot()) {
      counts[collection] = records.length;
      await createReply(member, await createPost(await forum.member()));
    }
    await forum.stop();
    expect(counts).toMatchObject({ comments: 1, posts: 1, searchentries: 2, users: 1 });
  });

  it('replaces an earlier backup, but no other file', async () => {
    await openDatabase(settings);
    await writeBackup(await altered((bytes) => bytes), ignore);
    const notes = await altered(() => 'My notes');
    await expect(writeBackup(notes, ignore)).rejects.toThrow('is not a backup');
    expect(await readFile(notes, 'utf8')).toBe('My notes');
  });

  it('keeps the earlier backup when it fails', async () => {
    await openDatabase(settings);
    const before = await readFile(backup);
    const fail = () => {
      throw new Error('Disk full');
    };
    await expect(writeBackup(backup, fail)).rejects.toThrow('Disk full');
    expect((await readFile(backup)).equals(before)).toBe(true);
    expect(await readdir(folder)).not.toContain('forum.tar.gz.part');
  });

  it('fails when its folder is missing', async () => {
    await openDatabase(settings);
    await expect(writeBackup(join(folder, 'no', 'file'), ignore)).rejects.toThrow('ENOENT');
  });
});
