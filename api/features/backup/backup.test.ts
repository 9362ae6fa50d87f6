import { randomBytes } from 'node:crypto';
import { mkdtemp, readdir, readFile, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { mongo } from 'mongoose';
import { pack } from 'tar-stream';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { config, setConfig } from '@api/config/config';
import { connect } from '@api/db/connection';
import { migrate } from '@api/db/migrate';
import { CommentModel } from '@api/db/models/comment';
import { PostModel } from '@api/db/models/post';
import { UserModel } from '@api/db/models/user';
import { download, uploadPicture } from '@api/features/uploads/testing';
import { closeDatabase, openDatabase, startForum } from '@api/forum';
import { storage } from '@api/storage/storage';
import { memberWithPassword } from '@api/testing/accounts';
import { Client, ok } from '@api/testing/client';
import { createPost, createReply } from '@api/testing/content';
import { passingDatabaseUri } from '@api/testing/databases';
import { PASSWORD, TestForum } from '@api/testing/forum';
import { createPrivateThread } from '@api/testing/private-sections';
import { makeTempDir, removeDir } from '@api/testing/services/child';
import { appCode, turnOnTwoStep } from '@api/testing/two-step';
import { LARGEST_ENTRY_BYTES, MANIFEST_ENTRY } from './format';
import { verifyBackup } from './read-archive';
import { restoreBackup } from './restore-backup';
import { requireNoUnfinishedRestore } from './restore-step';
import { collectionNames, database, readSnapshot } from './snapshot';
import { writeBackup } from './write-backup';

const ignore = () => undefined;
const UPLOAD = randomBytes(300_000);
let folder, backup, settings, post, hidden, twoStep;

beforeAll(async () => {
  folder = await makeTempDir();
  backup = join(folder, 'forum.tar.gz');
  const forum = new TestForum();
  await forum.start();
  settings = config();
  const member = await memberWithPassword(forum, { username: 'Søren_PLC' });
  twoStep = await turnOnTwoStep(member);
  post = await createPost(member, { title: 'P&ID for PV<SP alarm', tags: ['OPC UA'] });
  const admin = await forum.admin();
  hidden = (await createPrivateThread(admin, member, { title: 'Staff rota' })).post;
  await (await storage()).write('files/drawing', UPLOAD, UPLOAD.length);
  await createReply(member, post);
  await ok(member.put(`/api/posts/${post.id}`, { content: '<p>Second version</p>' }));
  const { url: imageUrl } = await uploadPicture(admin);
  await ok(admin.put('/api/logo', { imageUrl }));
  await ok(admin.put('/api/pages/terms', { content: `<p><img src="${imageUrl}"></p>` }));

  let isBackingUp = true;
  const writing = (async () => {
    while (isBackingUp) await createReply(member, post);
  })();
  await writeBackup(backup, ignore).finally(() => (isBackingUp = false));
  await writing;
  await forum.stop();
});

afterEach(closeDatabase);
afterEach(() => vi.restoreAllMocks());
afterAll(() => removeDir(folder));

async function openEmptyForum() {
  const dataDir = join(folder, randomBytes(4).toString('hex'));
  setConfig({ ...settings, dataDir, mongodbUri: passingDatabaseUri() });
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
    expect(await restoreBackup(backup, ignore)).toMatchObject({ files: 3 });
    const { repliesCount } = await PostModel.findById(post.id).lean();
    expect(repliesCount).toBeGreaterThan(0);
    expect(await CommentModel.countDocuments()).toBe(repliesCount);
    const file = await (await storage()).read('files/drawing');
    expect((await buffer(file.body)).equals(UPLOAD)).toBe(true);
    await closeDatabase();

    const forum = await startForum(config());
    const member = new Client(forum);
    const logIn = (code) =>
      member.post('/api/auth/login', { username: 'Søren_PLC', password: PASSWORD, code });
    expect((await logIn(twoStep.used)).status).toBe(401);
    await ok(logIn(twoStep.recoveryCodes[0]));
    await ok(logIn(appCode(twoStep.key, 1)));
    const { title, tags, createdAt } = post;
    expect(await ok(member.get(`/api/posts/${post.id}`))).toMatchObject({ title, tags, createdAt });
    const [first] = await ok(member.get(`/api/posts/${post.id}/revisions`));
    expect(first.content).toBe(post.content);
    const { logo, pages } = await ok(member.get('/api/config'));
    expect([(await download(member, logo.url)).status, pages]).toEqual([200, ['terms']]);
    const findRota = (client) => ok(client.get('/api/posts?search=rota'));
    expect(await findRota(member)).toMatchObject([{ id: hidden.id }]);
    expect(await findRota(new Client(forum))).toEqual([]);
    expect((await new Client(forum).get(`/api/posts/${hidden.id}`)).status).toBe(404);
    expect((await createPost(member)).id).toBeGreaterThan(post.id);
    await forum.stop();
  });

  it('is refused by a forum that is not empty', async () => {
    await openEmptyForum();
    await restoreBackup(backup, ignore);
    await expect(restoreBackup(backup, ignore)).rejects.toThrow('already has posts');
  });

  it('is refused by a forum that is running', async () => {
    const forum = await startForum({ ...settings, mongodbUri: passingDatabaseUri() });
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
    expect(await PostModel.countDocuments()).toBe(2);
  });

  it.each([
    ['while it loads', mongo.Collection, 'insertMany', () => true],
    ['after the posts appear', mongo.Db, 'renameCollection', (_, to) => to === 'posts'],
    ['after the users appear', mongo.Db, 'renameCollection', (_, to) => to === 'users'],
    ['while it migrates', mongo.Db, 'createCollection', () => true],
  ])('counts as unfinished, and can be repeated, if it ends %s', async (_, type, name, isLast) => {
    await openEmptyForum();
    const original = type.prototype[name];
    const calls = [];
    vi.spyOn(type.prototype, name).mockImplementation(async function (...args) {
      calls.push(original.apply(this, args));
      const result = await calls.at(-1);
      if (isLast(...args)) throw new Error('Killed');
      return result;
    });
    await expect(restoreBackup(backup, ignore)).rejects.toThrow('Killed');
    await Promise.allSettled(calls);
    vi.restoreAllMocks();
    await expect(requireNoUnfinishedRestore()).rejects.toThrow('has not finished');

    await restoreBackup(backup, ignore);
    await requireNoUnfinishedRestore();
    expect([await PostModel.countDocuments(), await UserModel.countDocuments()]).toEqual([2, 2]);
    expect((await collectionNames()).filter((each) => each.includes('.'))).toEqual([]);
  });

  it('is restored by one of two that run at once', async () => {
    await openEmptyForum();
    const runs = await Promise.allSettled([0, 1].map(() => restoreBackup(backup, ignore)));
    expect(runs.map(({ reason }) => reason?.message).sort()).toEqual([
      expect.stringContaining('already has posts'),
      undefined,
    ]);
    const { repliesCount } = await PostModel.findById(post.id).lean();
    expect(await CommentModel.countDocuments()).toBe(repliesCount);
  });

  it('gives way to a forum that came into use while it was loading', async () => {
    await openEmptyForum();
    let joining;
    const join = () => (joining ??= database().collection('users').insertOne({ _id: 7 }));
    await expect(restoreBackup(backup, join)).rejects.toThrow('already has users');
    await requireNoUnfinishedRestore();
    expect((await collectionNames()).sort()).toEqual(['leases', 'users']);
  });

  it('is refused if it has more records in one piece than memory should hold', async () => {
    const archive = pack();
    archive.entry({ name: MANIFEST_ENTRY }, '{"archiveVersion":1,"databaseVersion":1}');
    archive.entry({ name: 'database/posts/0.bson' }, Buffer.alloc(LARGEST_ENTRY_BYTES + 1));
    archive.entry({ name: 'end' }, '');
    archive.finalize();
    const bytes = gzipSync(await buffer(archive));
    await openEmptyForum();
    await expect(restoreBackup(await altered(() => bytes), ignore)).rejects.toThrow('too large');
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
    expect(counts).toMatchObject({ comments: 1, posts: 1, searchentries: 3, users: 1 });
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
    expect((await readdir(folder)).filter((name) => name.endsWith('.part'))).toEqual([]);
  });

  it('leaves one whole file when several write to one name at once', async () => {
    await openDatabase(settings);
    const target = await mkdtemp(join(folder, 'backups-'));
    await Promise.all([0, 1, 2].map(() => writeBackup(join(target, 'forum.tar.gz'), ignore)));
    expect(await readdir(target)).toEqual(['forum.tar.gz']);
    await verifyBackup(join(target, 'forum.tar.gz'));
  });

  it('clears away another machine’s draft only when it has long been idle', async () => {
    await openDatabase(settings);
    const target = await mkdtemp(join(folder, 'backups-'));
    const busy = 'setpoint-00000000-99999999-0000000a.part';
    const idle = ['setpoint-00000000-1-0000000b.part', 'video.part'];
    for (const name of [busy, ...idle]) await writeFile(join(target, name), '');
    for (const name of idle) await utimes(join(target, name), 0, 0);
    await writeBackup(join(target, 'forum.tar.gz'), ignore);
    expect((await readdir(target)).sort()).toEqual(['forum.tar.gz', busy, 'video.part']);
  });

  it('fails when its folder is missing', async () => {
    await openDatabase(settings);
    await expect(writeBackup(join(folder, 'no', 'file'), ignore)).rejects.toThrow('ENOENT');
  });
});
