import { LIMITS } from '@common/limits';
import { plural } from '@common/numbers';
import type { Viewer } from '@api/access/viewer';
import { findImageSources } from '@api/content/images';
import type { Holder } from '@api/db/models/upload';
import type { Files, Place } from '@api/db/models/writing';
import { badRequest } from '@api/system/http-errors';
import { findUploads, hold, mayUse, release, requireUsable } from './holding';
import { uploadIdOf } from './keys';
import { presentAttachment } from './presenter';
import { eraseFilesOf } from './sweep';

interface FilesInput {
  content: string;
  imageUrl?: string | null;
  attachments?: string[];
}

/**
 * In the transaction that creates or edits a post or reply: checks and claims its files, releases
 * those that it no longer has, and returns what to store. `content` is the cleaned HTML, whose
 * pasted images are claimed too. What `input` leaves out stays as in `current`.
 */
export async function claimFiles(
  viewer: Viewer,
  place: Place,
  input: FilesInput,
  current: Files | null,
): Promise<Files> {
  const holder = holderOf(place);
  const { ids, outsideImage } = chooseFiles(input, current);
  const most = holder.kind === 'post' ? LIMITS.postAttachments : LIMITS.replyAttachments;
  if (ids.length > most) {
    throw badRequest(`At most ${plural(most, 'file')} can be attached`, 'attachments');
  }

  const uploads = await findUploads(viewer, [...ids, ...pastedIds(input.content)]);
  const attachments = ids.map((id) => {
    const upload = uploads.find(({ _id }) => _id === id);
    return presentAttachment(requireUsable(viewer, holder, upload, 'attachments'));
  });
  // An image quoted from someone else stays theirs, and goes when their post does.
  const heldIds = uploads.filter((upload) => mayUse(viewer, holder, upload)).map(({ _id }) => _id);
  await hold(holder, heldIds);
  if (current) await release(holder, heldIds);

  const firstImage = attachments.find(({ thumbnailUrl }) => thumbnailUrl);
  return { imageUrl: outsideImage ?? firstImage?.url ?? null, attachments };
}

/**
 * In the transaction that sets an avatar, the logo or an advertisement's image: claims it, releases
 * the one before, and returns the address to store. With null it only releases.
 */
export async function claimImage(
  viewer: Viewer,
  owner: { kind: 'avatar' | 'ad' | 'logo'; id: number },
  address: string | null,
): Promise<string | null> {
  const holder = { ...owner, postId: null };
  const field = owner.kind === 'avatar' ? 'profileImageUrl' : 'imageUrl';
  const id = address ? uploadIdOf(address) : undefined;
  await release(holder, id ? [id] : []);
  if (!id) return address ? checkOutsideImage(address, field) : null;

  const [found] = await findUploads(viewer, [id]);
  const upload = requireUsable(viewer, holder, found, field);
  if (upload.width === null) throw badRequest(`${upload.name} is not an image`, field);
  await hold(holder, [id]);
  return presentAttachment(upload).url;
}

/**
 * In the transaction that saves a text which belongs to no thread: claims its pasted images, and
 * releases those that it no longer has. One that it cannot hold is refused, since it could vanish.
 */
export async function claimPastedImages(
  viewer: Viewer,
  holder: Holder,
  content: string,
): Promise<void> {
  const ids = pastedIds(content);
  const uploads = await findUploads(viewer, ids);
  const usable = uploads.filter((upload) => mayUse(viewer, holder, upload));
  if (usable.length < new Set(ids).size) {
    throw badRequest(
      'An image in the text has expired, or is someone else’s upload. Upload it again.',
      'content',
    );
  }
  await hold(holder, ids);
  await release(holder, ids);
}

/** Outside any transaction, and safe to repeat: erases the files of a reply, or of a whole thread. */
export function eraseFiles({ postId, commentId }: Place): Promise<void> {
  return eraseFilesOf(commentId === null ? { postId } : { kind: 'reply', id: commentId });
}

export function holderOf({ postId, commentId }: Place): Holder {
  return { kind: commentId === null ? 'post' : 'reply', id: commentId ?? postId, postId };
}

/** `imageUrl` is either one more way to name an attachment, or an image on another site. */
function chooseFiles(
  input: FilesInput,
  current: Files | null,
): { ids: string[]; outsideImage: string | null } {
  const before = current?.imageUrl ?? null;
  const isNewImage = input.imageUrl !== undefined && input.imageUrl !== before;
  const image = isNewImage ? input.imageUrl : before;
  const imageId = image ? uploadIdOf(image) : undefined;

  const kept = current?.attachments.filter(({ url }) => !isNewImage || url !== before);
  const addresses = input.attachments ?? kept?.map(({ url }) => url) ?? [];
  const ids = addresses.map((address) => uploadIdOf(address) ?? '');
  if (isNewImage && imageId && !ids.includes(imageId)) ids.unshift(imageId);
  return {
    ids: [...new Set(ids)],
    outsideImage: image && !imageId ? checkOutsideImage(image, 'imageUrl') : null,
  };
}

function checkOutsideImage(address: string, field: string): string {
  if (/^(?:https?:\/\/|data:image\/)/i.test(address) && URL.canParse(address)) return address;
  throw badRequest('An image must be an upload, or have an http or https address', field);
}

export function pastedIds(content: string): string[] {
  if (!content.includes('/objects/')) return [];
  // A copied image carries the forum's address as that browser knew it, which may be another name.
  const paths = findImageSources(content).map((source) => source.replace(/^https?:\/\/[^/]+/, ''));
  return paths.flatMap((path) => uploadIdOf(path) ?? []);
}
