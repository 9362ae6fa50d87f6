import { LIMITS } from '@common/limits';
import type { PageQuery } from '@common/schemas/moderation';
import type { HeldItem, ReviewItem } from '@common/schemas/review';
import { findHeld, loadHtmlOpenings, type HeldRow } from '@api/access/held-list';
import type { Viewer } from '@api/access/viewer';
import { parseHtml } from '@api/content/parse';
import { countLinks } from '@api/content/spam-signs';
import { excerptOfHtml } from '@api/content/text';
import { FlagModel } from '@api/db/models/flag';
import { isNewcomer, UserModel } from '@api/db/models/user';
import { authorAmong } from '@api/features/members/authors';
import { outsideSites } from '@api/features/newcomers/screening';
import { offsetPage, type Page } from '@api/http/paging';

const FLAGS_SHOWN = 5;

function presentHeld(row: HeldRow, opening: string): HeldItem {
  const { postId, commentId, rev, title, hold } = row;
  return {
    type: commentId === null ? 'post' : 'comment',
    id: commentId ?? postId,
    rev,
    postId,
    commentId,
    title,
    excerpt: excerptOfHtml(opening),
    reason: hold.reason,
    heldAt: hold.since.toISOString(),
  };
}

export async function listOwnHeld(
  { id: authorId, sight }: Viewer,
  { limit = LIMITS.pageSize, offset = 0 }: PageQuery,
): Promise<Page<HeldItem>> {
  const { rows, total } = await findHeld(sight, { authorId }, { limit, offset });
  const openingOf = rows.length > 0 ? await loadHtmlOpenings(rows) : () => '';
  const items = rows.map((row) => presentHeld(row, openingOf(row)));
  return offsetPage(items, total, offset);
}

async function flagReasons({ postId, commentId, hold }: HeldRow): Promise<string[]> {
  if (hold.isNew) return [];
  const flags = await FlagModel.find({ postId, commentId }, 'reason').limit(FLAGS_SHOWN).lean();
  return flags.map(({ reason }) => reason);
}

/** Oldest first, so that new spam never moves what a moderator is about to act on. */
export async function listReview(
  { sight }: Viewer,
  { limit = LIMITS.pageSize, offset = 0 }: PageQuery,
): Promise<Page<ReviewItem>> {
  const { rows, total } = await findHeld(sight, {}, { limit, offset });
  const [openingOf, users] = await Promise.all([
    loadHtmlOpenings(rows),
    UserModel.find({ _id: { $in: rows.map(({ authorId }) => authorId) } }).lean(),
  ]);
  const authors = new Map(users.map((user) => [user._id, user]));
  const newcomerIds = users.filter(isNewcomer).map(({ _id }) => _id);
  const items = rows.map(async (row) => ({
    ...presentHeld(row, openingOf(row)),
    author: authorAmong(authors, row.authorId),
    isByNewcomer: newcomerIds.includes(row.authorId),
    sites: outsideSites(countLinks(parseHtml(openingOf(row)))).map(([site]) => site),
    flags: await flagReasons(row),
  }));
  return offsetPage(await Promise.all(items), total, offset);
}
