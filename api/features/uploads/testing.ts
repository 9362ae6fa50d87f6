import sharp, { type Sharp } from 'sharp';
import type { FinishedUpload, UploadTarget } from '@common/schemas/uploads';
import { ok, type Client } from '@api/testing/client';

/** The first two steps of an upload. The PUT carries no cookie. */
export async function sendFile(
  member: Client,
  bytes: Buffer | string,
  name?: string,
): Promise<string> {
  const { uploadURL } = await ok(
    member.post<UploadTarget>('/api/objects/upload', name && { name }),
  );
  const { status } = await putFile(uploadURL, bytes);
  if (status !== 200) throw new Error(`The PUT was answered with ${status}`);
  return uploadURL;
}

export function putFile(uploadURL: string, bytes: Buffer | string): Promise<Response> {
  return fetch(uploadURL, { method: 'PUT', body: new Uint8Array(Buffer.from(bytes)) });
}

export async function uploadFile(
  member: Client,
  bytes: Buffer | string,
  name?: string,
): Promise<FinishedUpload> {
  const fileURL = await sendFile(member, bytes, name);
  return ok(member.put<FinishedUpload>('/api/uploads', { fileURL }));
}

export async function download(
  reader: Client,
  path: string,
): Promise<{ status: number; headers: Headers; bytes: Buffer }> {
  const response = await fetch(new URL(path, reader.url), { headers: { cookie: reader.cookie } });
  const { status, headers } = response;
  return { status, headers, bytes: Buffer.from(await response.arrayBuffer()) };
}

export function plainPicture(width = 40, height = 20, background = 'red'): Sharp {
  return sharp({ create: { width, height, channels: 3, background } });
}

export async function uploadPicture(member: Client, name = 'screen.png'): Promise<FinishedUpload> {
  return uploadFile(member, await plainPicture().png().toBuffer(), name);
}
