import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:net';
import { beforeAll, describe, expect, it } from 'vitest';
import { UploadModel, UploadTicketModel } from '@api/db/models/upload';
import { storage } from '@api/storage/storage';
import { ok } from '@api/testing/client';
import { withForum } from '@api/testing/forum';
import { download, putFile, sendFile, uploadFile } from './testing';

const LIMIT = 10_485_760;
const forum = withForum();
let member, other;

beforeAll(async () => {
  member = await forum.member();
  other = await forum.member();
});

const start = async (body?) => (await ok(member.post('/api/objects/upload', body))).uploadURL;
const finish = (fileURL, who = member) => who.put('/api/uploads', { fileURL });
async function incoming() {
  const keys = [];
  for await (const { key } of (await storage()).list('incoming')) keys.push(key);
  return keys;
}

describe('the three steps', () => {
  it('keeps a file of the largest size byte for byte, under its own name', async () => {
    const bytes = Buffer.concat([Buffer.from('%PDF-1.7\n'), randomBytes(LIMIT - 9)]);
    const upload = await uploadFile(member, bytes, 'Схема насоса №2.pdf');
    expect(upload).toMatchObject({
      objectPath: expect.stringMatching(/^\/objects\/\w+$/),
      name: 'Схема насоса №2.pdf',
      size: LIMIT,
      contentType: 'application/pdf',
      thumbnailUrl: null,
    });
    const file = await download(member, upload.objectPath);
    expect(file.bytes.equals(bytes)).toBe(true);
    const [, name] = /^attachment;.*filename\*=UTF-8''(.*)$/.exec(
      file.headers.get('content-disposition'),
    );
    expect(decodeURIComponent(name)).toBe('Схема насоса №2.pdf');
    expect(await incoming()).toEqual([]);
  });

  it('needs no body to start, answers the PUT with an ETag, and does not parse JSON files', async () => {
    const uploadURL = await start();
    const headers = { 'content-type': 'application/json' };
    const sent = await fetch(uploadURL, { method: 'PUT', headers, body: '{ not json' });
    expect([sent.status, sent.headers.has('etag')]).toEqual([200, true]);
    const { objectPath, name } = await ok(finish(uploadURL));
    expect([name, String((await download(member, objectPath)).bytes)]).toEqual([
      'file',
      '{ not json',
    ]);
  });

  it('takes an empty file', async () => {
    const { objectPath } = await uploadFile(member, '', 'empty.log');
    expect(await download(member, objectPath)).toMatchObject({
      status: 200,
      bytes: Buffer.alloc(0),
    });
  });

  it('gives one upload however often it is finished', async () => {
    const uploadURL = await sendFile(member, 'once', 'once.txt');
    const answers = await Promise.all([1, 2, 3].map(() => ok(finish(uploadURL))));
    expect(new Set(answers.map(({ objectPath }) => objectPath)).size).toBe(1);
    expect(await UploadModel.countDocuments({ name: 'once.txt' })).toBe(1);
  });

  it('refuses an expired address, and takes the file at a fresh one', async () => {
    const stale = await start({ name: 'retry.txt' });
    await UploadTicketModel.updateOne(
      { name: 'retry.txt' },
      { createdAt: new Date(Date.now() - 16 * 60_000) },
    );
    expect((await putFile(stale, 'late')).status).toBe(403);
    await uploadFile(member, 'in time', 'retry.txt');
    expect(await UploadModel.countDocuments({ name: 'retry.txt' })).toBe(1);
  });

  it.each([
    ['C:\\Projects\\Line 4.ACD', 'Line 4.ACD'],
    ['../../etc/passwd', 'passwd'],
    ['a"b\r\n; c%20.txt', 'a"b; c%20.txt'],
    ['manual\u202Efdp.exe', 'manualfdp.exe'],
    ['..', 'file'],
  ])('names %j as %j', async (given, expected) => {
    const { name, objectPath } = await uploadFile(member, 'text', given);
    expect([name, (await download(member, objectPath)).status]).toEqual([expected, 200]);
  });
});

describe('refusals', () => {
  it('lets only members start and finish, and only their own', async () => {
    const uploadURL = await sendFile(member, 'mine');
    expect((await forum.guest().post('/api/objects/upload')).status).toBe(401);
    expect((await finish(uploadURL, forum.guest())).status).toBe(401);
    expect((await finish(uploadURL, other)).status).toBe(403);
    expect((await finish(uploadURL, await forum.admin())).status).toBe(403);
    expect((await finish(uploadURL)).status).toBe(200);
  });

  it('says what is wrong with a request', async () => {
    const unknown = `${forum.url}/api/objects/upload/${'0'.repeat(32)}`;
    expect((await member.post('/api/objects/upload', { name: 5 })).status).toBe(400);
    expect((await finish(undefined)).body.errors).toHaveProperty('fileURL');
    expect((await finish('https://example.com/a.png')).status).toBe(400);
    expect((await finish(await start())).body.message).toContain('No file has been sent');
    expect((await finish(unknown)).status).toBe(404);
    expect((await putFile(unknown, 'x')).status).toBe(403);
    expect((await member.get('/objects/..%2Fsecret')).status).toBe(404);
  });

  it('does not let a checked file be replaced', async () => {
    const uploadURL = await sendFile(member, 'checked');
    const { objectPath } = await ok(finish(uploadURL));
    expect((await putFile(uploadURL, 'swapped')).status).toBe(409);
    expect(String((await download(member, objectPath)).bytes)).toBe('checked');
  });

  it('refuses one byte too many: when announced, by its header, or as it arrives', async () => {
    const bytes = Buffer.alloc(LIMIT + 1);
    const announced = await member.post('/api/objects/upload', { size: bytes.length });
    expect(announced).toMatchObject({
      status: 413,
      body: { message: expect.stringContaining('10 MB') },
    });
    expect((await putFile(await start(), bytes)).status).toBe(413);
    const body = new Blob([bytes]).stream();
    expect((await fetch(await start(), { method: 'PUT', body, duplex: 'half' })).status).toBe(413);
    expect(await incoming()).toEqual([]);
  });

  it('keeps nothing of an upload that is cut off', async () => {
    const url = new URL(await start());
    const socket = connect(Number(url.port), url.hostname);
    await once(socket, 'connect');
    socket.write(
      `PUT ${url.pathname} HTTP/1.1\r\nHost: ${url.host}\r\nContent-Length: 100\r\n\r\nhalf`,
    );
    await expect.poll(incoming).toHaveLength(1);
    socket.destroy();
    await expect.poll(incoming).toEqual([]);
    expect((await finish(url.href)).status).toBe(400);
  });
});

describe('serving', () => {
  it.each([
    ['page.html', '<!doctype html><script>alert(1)</script>'],
    ['logo.svg', '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"><script/></svg>'],
    ['fake.png', '<html></html>'],
  ])('never shows %s as a page', async (name, text) => {
    const { objectPath, thumbnailUrl } = await uploadFile(member, text, name);
    const { headers } = await download(member, objectPath);
    expect(thumbnailUrl).toBeNull();
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': `attachment; filename="${name}"`,
      'x-content-type-options': 'nosniff',
      'content-security-policy': expect.stringContaining('sandbox'),
    });
    expect((await member.get(`${objectPath}/thumbnail`)).status).toBe(404);
  });

  it('does not send a file again to a browser that has it', async () => {
    const { objectPath } = await uploadFile(member, 'same');
    const { headers } = await member.get(objectPath);
    expect((await member.get(objectPath, { 'if-none-match': headers.get('etag') })).status).toBe(
      304,
    );
  });

  it('serves nothing signed out on a private forum, where uploads still work', async () => {
    await forum.restart({ privateForum: true });
    const { objectPath } = await uploadFile(member, 'plant secret');
    expect((await forum.guest().get(objectPath)).status).toBe(401);
    expect((await forum.guest().get(`${objectPath}/thumbnail`)).status).toBe(401);
    expect((await other.get(objectPath)).status).toBe(200);
  });
});
