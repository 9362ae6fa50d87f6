import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { beforeAll, expect, it } from 'vitest';
import { withForum } from '@api/testing/forum';
import { download, plainPicture, sendFile, uploadFile } from './testing';

const forum = withForum();
let member;
beforeAll(async () => {
  member = await forum.member();
});

const LOCATION = { IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 3230/100' } };
const bytesAt = async (path) => (await download(member, path)).bytes;

it.each(['jpeg', 'png', 'webp'])(
  'turns a sideways %s upright and drops its location',
  async (format) => {
    // Stored with its blue half on the left, which orientation 6 turns to the top.
    const input = await plainPicture(20, 20, 'blue').png().toBuffer();
    const photo = await plainPicture(40, 20)
      .composite([{ input, left: 0, top: 0 }])
      .withExif(LOCATION)
      .withMetadata({ orientation: 6 })
      .toFormat(format)
      .toBuffer();
    expect(await sharp(photo).metadata()).toMatchObject({
      orientation: 6,
      exif: expect.any(Buffer),
    });

    const upload = await uploadFile(member, photo, 'panel.bin');
    expect(upload).toMatchObject({ contentType: `image/${format}`, width: 20, height: 40 });
    for (const path of [upload.url, upload.thumbnailUrl]) {
      const image = sharp(await bytesAt(path));
      const { width, height, exif, orientation } = await image.metadata();
      expect([width, height, exif, orientation]).toEqual([20, 40, undefined, undefined]);
      const [red, , blue] = await image
        .extract({ left: 18, top: 2, width: 1, height: 1 })
        .raw()
        .toBuffer();
      expect(blue).toBeGreaterThan(red);
    }
  },
);

it('keeps a screenshot exactly, shows it in place, and gives it a smaller thumbnail', async () => {
  const screenshot = await plainPicture(1920, 1080).png().toBuffer();
  const upload = await uploadFile(member, screenshot);
  const { bytes, headers } = await download(member, upload.url);
  expect(bytes.equals(screenshot)).toBe(true);
  expect(headers.get('content-type')).toBe('image/png');
  expect(headers.get('content-disposition')).toBe('inline; filename="file.png"');
  expect(await sharp(await bytesAt(upload.thumbnailUrl)).metadata()).toMatchObject({
    width: 960,
    height: 540,
  });
});

it('changes no pixel of a screenshot whose metadata it removes', async () => {
  const noise = { type: 'gaussian', mean: 128, sigma: 60 };
  const screenshot = await sharp({ create: { width: 64, height: 64, channels: 3, noise } })
    .withExif(LOCATION)
    .png()
    .toBuffer();
  const kept = await bytesAt((await uploadFile(member, screenshot)).url);
  expect(kept.includes('eXIf')).toBe(false);
  expect(await sharp(kept).raw().toBuffer()).toEqual(await sharp(screenshot).raw().toBuffer());
});

it('keeps a 1600 px GIF moving, in its thumbnail too', async () => {
  const frames = await Promise.all(
    ['red', 'blue'].map((colour) => plainPicture(1600, 200, colour).png().toBuffer()),
  );
  const gif = await sharp(frames, { join: { animated: true } })
    .gif({ effort: 1 })
    .toBuffer();
  const upload = await uploadFile(member, gif, 'trend.gif');
  expect(upload).toMatchObject({ width: 1600, height: 200 });
  for (const path of [upload.url, upload.thumbnailUrl]) {
    expect((await sharp(await bytesAt(path)).metadata()).pages).toBe(2);
  }
});

it('refuses a small file that claims to be a huge picture', async () => {
  const png = await plainPicture().png().toBuffer();
  png.writeUInt32BE(30_000, 16);
  png.writeUInt32BE(30_000, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  const answer = await member.put('/api/uploads', { fileURL: await sendFile(member, png) });
  expect(answer).toMatchObject({
    status: 413,
    body: { message: expect.stringContaining('64 megapixels') },
  });
});

it('keeps a picture that is too damaged to show as a download', async () => {
  const damaged = Buffer.concat([Buffer.from([0xff, 0xd8, 0xff, 0xe0]), Buffer.alloc(50, 7)]);
  const upload = await uploadFile(member, damaged, 'broken.jpg');
  expect(upload).toMatchObject({ contentType: 'application/octet-stream', thumbnailUrl: null });
  expect(await bytesAt(upload.url)).toEqual(damaged);
});
