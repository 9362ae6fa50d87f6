import { noteLastReplies } from './005-last-replies';
import { noteSolvers } from './005-solvers';
import { addFields } from './add-fields';

export async function prepareKeepingUp(): Promise<void> {
  await addFields('users', { mutedSectionIds: [], mutedPostIds: [] });
  await addFields('users', { digest: 'off', digestedAt: null });
  await noteLastReplies();
  await noteSolvers();
}
