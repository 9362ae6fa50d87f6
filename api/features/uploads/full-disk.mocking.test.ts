import { writeFile } from 'node:fs/promises';
import { expect, it, vi } from 'vitest';
import { storage } from '@api/storage/storage';
import { log } from '@api/system/log';
import { ok } from '@api/testing/client';
import { createPost } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { download, putFile } from './testing';

// A test cannot fill a disk, so one write fails the way that it would on a full one.
vi.mock('node:fs/promises', async (load) => {
  const real = await load();
  return { ...real, writeFile: vi.fn(real.writeFile) };
});

function fillDiskDuringNextWrite() {
  vi.mocked(writeFile).mockImplementationOnce(async (file, body) => {
    for await (const chunk of body) {
      await file.write(chunk);
      throw Object.assign(new Error('no space left on device'), {
        code: 'ENOSPC',
        syscall: 'write',
      });
    }
  });
}

const forum = withForum();

it('says that the disk is full, keeps no half of a file, and works once there is room', async () => {
  log.level = 'silent';
  const member = await forum.member();
  const bytes = Buffer.alloc(2_000_000, 'L5K');
  const { uploadURL } = await ok(member.post('/api/objects/upload'));
  const finish = () => member.put('/api/uploads', { fileURL: uploadURL });
  const full = { message: expect.stringContaining('storage is full') };

  fillDiskDuringNextWrite();
  const refused = await putFile(uploadURL, bytes);
  expect([refused.status, await refused.json()]).toEqual([503, full]);
  for await (const left of (await storage()).list('incoming')) expect(left).toBeUndefined();

  await putFile(uploadURL, bytes);
  fillDiskDuringNextWrite();
  expect(await finish()).toMatchObject({ status: 503, body: full });

  const post = await createPost(member, { attachments: [(await ok(finish())).objectPath] });
  expect((await download(member, post.attachments[0].url)).bytes.equals(bytes)).toBe(true);
});
