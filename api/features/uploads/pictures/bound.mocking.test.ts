import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import sharp from 'sharp';
import { expect, it, vi } from 'vitest';
import { ok } from '@api/testing/client';
import { withForum } from '@api/testing/forum';
import { download, plainPicture, sendFile, uploadFile } from '../testing';

vi.mock('node:child_process', async (load) => {
  const real = await load();
  return { ...real, execFile: vi.fn(real.execFile) };
});

const forum = withForum();
const PLACE = 'Pump house 7';

const located = (picture, orientation = 1) =>
  picture.withExif({ IFD0: { ImageDescription: PLACE } }).withMetadata({ orientation });

async function uploaded(bytes) {
  const member = await forum.member();
  const upload = await uploadFile(member, bytes);
  const kept = (await download(member, upload.url)).bytes;
  expect(kept.includes(PLACE)).toBe(false);
  return { upload, kept, facts: await sharp(kept).metadata() };
}

it('keeps a JPEG of 64 megapixels whole, with none of its pixels in the server', async () => {
  const photo = await located(plainPicture(8000, 8000)).jpeg({ optimiseCoding: false }).toBuffer();
  const before = process.resourceUsage().maxRSS;
  const { upload, facts } = await uploaded(photo);
  expect((process.resourceUsage().maxRSS - before) / 1024).toBeLessThan(100);
  expect(upload).toMatchObject({ contentType: 'image/jpeg', width: 8000, height: 8000 });
  expect(facts).toMatchObject({ width: 8000, height: 8000 });
});

it('scales down a picture that is too large to turn', async () => {
  const photo = await located(plainPicture(10_000, 6400), 6).webp({ effort: 0 }).toBuffer();
  const { upload, facts } = await uploaded(photo);
  expect(upload).toMatchObject({ contentType: 'image/webp', width: 1959, height: facts.height });
  expect([facts.width, facts.orientation]).toEqual([1959, undefined]);
  expect(facts.height / facts.width).toBeCloseTo(10_000 / 6400);
});

it('cuts the metadata out of an upright picture that is too large to write again', async () => {
  const photo = await located(plainPicture(8000, 6000)).webp({ effort: 0 }).toBuffer();
  const { upload, kept } = await uploaded(photo);
  expect(upload).toMatchObject({ width: 8000, height: 6000, thumbnailUrl: expect.any(String) });
  expect(photo.includes(kept.subarray(-1000))).toBe(true);
});

it('keeps a picture that is too large to decode as a download, the right way up', async () => {
  const photo = await located(plainPicture(10_000, 6400), 6)
    .jpeg({ progressive: true, chromaSubsampling: '4:4:4' })
    .toBuffer();
  const { upload, facts } = await uploaded(photo);
  expect(upload).toMatchObject({ name: 'file.jpg', thumbnailUrl: null });
  expect(facts.autoOrient).toEqual({ width: 6400, height: 10_000 });
});

it('takes one picture at a time, from each member in turn, and leaves no file behind', async () => {
  const [busy, ...others] = [await forum.member(), await forum.member(), await forum.member()];
  const picture = await plainPicture().png().toBuffer();
  const senders = [busy, busy, busy, busy, ...others];
  const urls = await Promise.all(senders.map((member) => sendFile(member, picture)));

  const real = vi.mocked(execFile).getMockImplementation();
  const jobs = [];
  const together = [];
  let running = 0;
  vi.mocked(execFile).mockImplementation((program, args, options, done) => {
    jobs.push(JSON.parse(args.at(-1)));
    together.push(++running);
    return real(program, args, options, (...answer) => {
      running--;
      done(...answer);
    });
  });
  const finished = [];
  await Promise.all(
    senders.map(async (member, at) => {
      await ok(member.put('/api/uploads', { fileURL: urls[at] }));
      finished.push(member);
    }),
  );

  expect(together).toEqual([1, 1, 1, 1, 1, 1]);
  expect(finished.slice(-2).map((member) => member === busy)).toEqual([true, true]);
  expect(jobs.filter(({ paths }) => existsSync(paths.original))).toEqual([]);
});
