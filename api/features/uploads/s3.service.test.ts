import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { listKeptFiles, storage } from '@api/storage/storage';
import { log } from '@api/system/log';
import { ok } from '@api/testing/client';
import { createPost } from '@api/testing/content';
import { TestForum } from '@api/testing/forum';
import { createPrivateThread } from '@api/testing/private-sections';
import { startS3 } from '@api/testing/services/s3';
import { download, putFile, sendFile, uploadFile, uploadPicture } from './testing';

const LIMIT = 2 * 2 ** 20;
const forum = new TestForum();
let s3, member;

beforeAll(async () => {
  s3 = await startS3();
  await forum.start({ s3: s3.config, uploadMaxBytes: LIMIT });
  member = await forum.admin();
});

afterAll(async () => {
  await forum.stop();
  await s3.stop();
});

const finish = (fileURL) => member.put('/api/uploads', { fileURL });
async function keysOf(files) {
  const keys = [];
  for await (const { key } of files) keys.push(key);
  return keys;
}

it('takes a file straight into the bucket, which the content policy allows', async () => {
  const bytes = Buffer.concat([Buffer.from('ACD '), randomBytes(LIMIT - 4)]);
  const uploadURL = await sendFile(member, bytes, 'Line 4.ACD');
  expect(new URL(uploadURL).origin).toBe(s3.config.endpoint);
  expect((await member.get('/home')).headers.get('content-security-policy')).toContain(
    s3.config.endpoint,
  );

  // Uppy drops the signature from the address that it reports.
  const { objectPath } = await ok(finish(uploadURL.split('?')[0]));
  expect((await download(member, objectPath)).bytes.equals(bytes)).toBe(true);
  expect(await keysOf((await storage()).list('incoming'))).toEqual([]);
});

it('serves the checked bytes, whatever is sent to the address afterwards', async () => {
  const uploadURL = await sendFile(member, 'checked');
  const { objectPath } = await ok(finish(uploadURL));
  await putFile(uploadURL, 'swapped');
  expect((await ok(finish(uploadURL))).objectPath).toBe(objectPath);
  expect(String((await download(member, objectPath)).bytes)).toBe('checked');
});

it('serves a private thread’s file itself, and only to its readers', async () => {
  const reader = await forum.member();
  const { url } = await uploadFile(member, 'rota');
  await createPrivateThread(member, reader, { attachments: [url] });
  const { status, headers, body } = await reader.get(url);
  expect([status, body, headers.get('cache-control')]).toEqual([
    200,
    'rota',
    'private, max-age=3600',
  ]);
  expect((await forum.guest().get(url)).status).toBe(404);
});

it('signs for one key and the announced size', async () => {
  const { uploadURL } = await ok(member.post('/api/objects/upload', { size: 4 }));
  expect((await putFile(uploadURL.replace('/incoming/', '/files/'), 'four')).status).toBe(403);
  expect((await putFile(uploadURL, 'longer')).status).toBe(403);
  expect((await putFile(uploadURL, 'four')).status).toBe(200);
});

it('refuses and removes an oversized file that the bucket took', async () => {
  const uploadURL = await sendFile(member, Buffer.alloc(LIMIT + 1));
  expect((await finish(uploadURL)).status).toBe(413);
  expect((await finish(uploadURL)).body.message).toContain('No file has been sent');
});

it('lists an image and its thumbnail for a backup, until their post is erased', async () => {
  const { url } = await uploadPicture(member);
  const kept = async () =>
    (await keysOf(listKeptFiles())).filter((key) => key.endsWith(url.slice(-32)));
  const post = await createPost(member, { attachments: [url] });
  expect(await kept()).toHaveLength(2);
  await ok(member.delete(`/api/posts/${post.id}?permanent=true`));
  expect(await kept()).toEqual([]);
});

it('takes an empty file, and stores nothing of a stream that fails', async () => {
  expect((await uploadFile(member, '')).size).toBe(0);
  const store = await storage();
  async function* failing() {
    yield Buffer.from('half');
    throw new Error('cut off');
  }
  await expect(store.write('files/half', Readable.from(failing()), 8)).rejects.toThrow('cut off');
  expect(await store.read('files/half')).toBeNull();
});

it('says so while S3 is frozen, still takes posts, and recovers', async () => {
  log.level = 'silent';
  const { url } = await uploadPicture(member);
  const uploadURL = await sendFile(member, 'sent just before');
  s3.signal('SIGSTOP');
  const answers = await Promise.all([finish(uploadURL), member.get(url)]);
  const post = await createPost(member, { attachments: [url] });
  s3.signal('SIGCONT');

  const refusal = { status: 503, body: { message: expect.stringContaining('out of reach') } };
  expect(answers).toMatchObject([refusal, refusal]);
  expect((await finish(uploadURL)).status).toBe(200);
  expect((await member.get(post.imageUrl)).status).toBe(200);
});
