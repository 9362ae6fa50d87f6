import { LIMITS } from '@common/limits';
import { formatNumber } from '@common/numbers';
import type { SectionTemplate } from '@common/schemas/sections';
import { isUntouched, UNTOUCHED_TEMPLATE } from '@common/templates';
import { senderOf, type Reader, type Viewer } from '@api/access/viewer';
import { config } from '@api/config/config';
import { findImageSources } from '@api/content/images';
import { SectionModel, type SectionRecord } from '@api/db/models/section';
import { SectionTemplateModel } from '@api/db/models/section-template';
import { badRequest, HttpError, notFound } from '@api/system/http-errors';
import { runTask } from '@api/worker/run-task';
import { cachedSections } from './queries';

type Sent = string | null | undefined;

/** Cleans a template, before the transaction. A blank one is none. */
export async function readTemplate(admin: Viewer, html: Sent): Promise<Sent> {
  if (typeof html !== 'string') return html;
  const text = await runTask(senderOf(admin), 'prepareText', html, config().publicUrl).catch(
    (error: unknown) => {
      // The cleaner names the field of a post.
      throw error instanceof HttpError ? badRequest(error.message, 'template') : error;
    },
  );
  if (findImageSources(text.content).length > 0) {
    throw badRequest('A template cannot hold images', 'template');
  }
  if (text.content.length > LIMITS.templateLength) {
    const limit = formatNumber(LIMITS.templateLength);
    throw badRequest(`Template must be at most ${limit} characters, markup included`, 'template');
  }
  return text.isBlank ? null : text.content;
}

/** In the transaction that writes the section. Left out, the template stays. Says if it changed. */
export async function storeTemplate(sectionId: number, content: Sent): Promise<boolean> {
  if (content === undefined) return false;
  const before = await (content === null
    ? SectionTemplateModel.findOneAndDelete({ sectionId }).lean()
    : SectionTemplateModel.findOneAndUpdate({ sectionId }, { content }, { upsert: true }).lean());
  return (before?.content ?? null) !== content;
}

async function templateOf({ _id, parentId }: SectionRecord): Promise<SectionTemplate> {
  const ids = parentId === null ? [_id] : [_id, parentId];
  const found = await SectionTemplateModel.find({ sectionId: { $in: ids } }).lean();
  const used = found.find(({ sectionId }) => sectionId === _id) ?? found[0];
  return { template: used?.content ?? null, isInherited: used?.sectionId === parentId };
}

export async function getTemplate(reader: Reader, id: number): Promise<SectionTemplate> {
  const section = (await cachedSections(reader)).find(({ _id }) => _id === id);
  if (!section) throw notFound('Section');
  return templateOf(section);
}

/** For a new post, in a section that its author is known to see. `content` is cleaned. */
export async function refuseUntouchedTemplate(sectionId: number, content: string): Promise<void> {
  // Most forums have no template, and pay one query.
  if (content.length > 2 * LIMITS.templateLength || !(await SectionTemplateModel.exists({})))
    return;
  const { template } = await templateOf(await SectionModel.findById(sectionId).orFail().lean());
  if (isUntouched(content, template)) throw badRequest(UNTOUCHED_TEMPLATE, 'content');
}
