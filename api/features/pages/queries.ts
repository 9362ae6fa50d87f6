import { isOpenToAll, PAGE_NAMES, type PageName } from '@common/pages';
import type { SitePage } from '@common/schemas/pages';
import { requireAccess } from '@api/access/require';
import type { SignedIn } from '@api/access/viewer';
import { config } from '@api/config/config';
import { PageModel, type PageRecord } from '@api/db/models/page';
import { UploadModel, type Holder, type UploadRecord } from '@api/db/models/upload';
import { cachedForAll } from '@api/stream/cache';
import { notFound } from '@api/system/http-errors';

const PASTED_IMAGE = /<img src="(?:https?:\/\/[^/"]+)?(\/objects\/[0-9a-f]{32})(?:\/thumbnail)?"/g;

/** The ids are stored with files, so a new page goes at the end of `PAGE_NAMES`. */
export function holderOf(name: PageName): Holder {
  return { kind: 'page', id: PAGE_NAMES.indexOf(name) + 1, postId: null };
}

export function presentPage({ _id, content, editedAt }: PageRecord): SitePage {
  return { name: _id, content, editedAt: editedAt.toISOString() };
}

/** The pages that have an admin's text. It never joins a transaction. */
export function writtenPages(viewer: SignedIn | null): Promise<PageName[]> {
  return cachedForAll('settings', 'written pages', viewer, async () => {
    const records = await PageModel.find({}, '_id', { session: null }).lean();
    return PAGE_NAMES.filter((name) => records.some(({ _id }) => _id === name));
  });
}

export async function getPage(viewer: SignedIn | null, name: PageName): Promise<SitePage> {
  if (!isOpenToAll(name)) requireAccess('reader', viewer);
  const isOutside = viewer === null && config().privateForum;
  const [page] = await cachedForAll('settings', `page ${name} ${isOutside}`, viewer, async () => {
    const found = (await PageModel.find({ _id: name }).lean()).map(presentPage);
    return isOutside ? found.map(withOpenImages) : found;
  });
  if (!page) throw notFound('Page');
  return page;
}

/** A private forum's files are closed to guests, so these images get an address that is not. */
function withOpenImages(page: SitePage): SitePage {
  return { ...page, content: page.content.replace(PASTED_IMAGE, '<img src="/api/pages$1"') };
}

export async function findOpenImage(_id: string): Promise<UploadRecord> {
  const ids = PAGE_NAMES.filter(isOpenToAll).map((name) => holderOf(name).id);
  const holders = { $elemMatch: { kind: 'page', id: { $in: ids } } };
  const upload = await UploadModel.findOne({ _id, isErased: false, holders }).lean();
  if (!upload) throw notFound('File');
  return upload;
}
