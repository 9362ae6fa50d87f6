import { forumSettings } from '@api/access/forum-settings';
import type { Viewer } from '@api/access/viewer';
import { FlagModel } from '@api/db/models/flag';
import { ACTIVE, isNewcomer, roleOf, UserModel } from '@api/db/models/user';
import type { Tx } from '@api/db/transaction';
import { loadUser } from '@api/features/members/queries';
import { tellAuthor } from '@api/features/notifications/actions/staff';
import type { Located } from '@api/features/revisions/writing';
import { withholdComment, withholdPost } from '@api/features/threads/actions/withhold';

/** Newcomers' flags do not count, since anyone can make ten accounts. */
async function countWeightyFlags({ place, writing }: Located): Promise<number> {
  const reporterIds = await FlagModel.distinct('reporterId', place);
  const reporters = await UserModel.find(
    { _id: { $in: reporterIds, $ne: writing.authorId }, ...ACTIVE },
    'isEstablished groupIds isAdmin isModerator',
  ).lean();
  return reporters.filter((reporter) => !isNewcomer(reporter)).length;
}

async function isFlaggedEnough(viewer: Viewer, flagged: Located): Promise<boolean> {
  const { isApproved, authorId } = flagged.writing;
  const { flagsToHide } = await forumSettings(viewer);
  if (flagsToHide === 0 || viewer.isNewcomer || isApproved) return false;
  if (roleOf(await loadUser(authorId, { evenIfDeleted: true })) !== 'member') return false;
  return (await countWeightyFlags(flagged)) >= flagsToHide;
}

/** In the transaction of a new flag. Says whether the writing is now held. */
export async function hideIfFlaggedEnough(
  tx: Tx,
  viewer: Viewer,
  flagged: Located,
): Promise<boolean> {
  if (!(await isFlaggedEnough(viewer, flagged))) return false;
  const { post, place, writing } = flagged;
  if ('postId' in writing) await withholdComment(tx, writing, post, 'flags');
  else await withholdPost(tx, post, 'flags');
  const subject = { post, commentId: place.commentId, authorId: writing.authorId };
  await tellAuthor(tx, 'hidden_by_flags', viewer.id, subject);
  return true;
}
