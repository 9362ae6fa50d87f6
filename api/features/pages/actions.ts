import { PAGE_TITLES, type PageName } from '@common/pages';
import type { SitePage, SitePageInput } from '@common/schemas/pages';
import type { Viewer } from '@api/access/viewer';
import { htmlToText } from '@api/content/text';
import { PageModel } from '@api/db/models/page';
import { transaction } from '@api/db/transaction';
import { logAdminAction } from '@api/features/audit/log';
import { announceSiteChange } from '@api/features/settings/actions';
import { readContent, requireUnedited } from '@api/features/threads/actions/input';
import { claimPastedImages } from '@api/features/uploads/claims';
import { holderOf, presentPage } from './queries';

export async function writePage(
  admin: Viewer,
  name: PageName,
  input: SitePageInput,
): Promise<SitePage> {
  const { content, preview } = await readContent(admin, input.content, 'Content');
  const summary = htmlToText(preview);
  return transaction([`page:${name}`], async (tx) => {
    const before = await PageModel.findById(name).lean();
    if (before?.content === content) return presentPage(before);
    requireUnedited(before ?? { editedAt: null }, input.baseEditedAt);
    await claimPastedImages(admin, holderOf(name), content);
    const text = { content, summary, editedAt: new Date() };
    await PageModel.updateOne({ _id: name }, text, { upsert: true });
    await logAdminAction(tx, admin, { action: 'page.edit', subject: PAGE_TITLES[name] });
    announceSiteChange(tx);
    return presentPage({ _id: name, ...text });
  });
}

/** Safe to repeat. */
export function removePage(
  admin: Viewer,
  name: PageName,
  baseEditedAt: SitePageInput['baseEditedAt'],
): Promise<void> {
  return transaction([`page:${name}`], async (tx) => {
    const before = await PageModel.findById(name, 'editedAt').lean();
    if (!before) return;
    requireUnedited(before, baseEditedAt);
    await claimPastedImages(admin, holderOf(name), '');
    await PageModel.deleteOne({ _id: name });
    await logAdminAction(tx, admin, { action: 'page.remove', subject: PAGE_TITLES[name] });
    announceSiteChange(tx);
  });
}
