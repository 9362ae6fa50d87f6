import { noteLastReplies } from './005-last-replies';
import { addFields } from './add-fields';

export async function prepareKeepingUp(): Promise<void> {
  await addFields('users', { mutedSectionIds: [], mutedPostIds: [] });
  await addFields('users', { digest: 'off', digestedAt: null });
  await noteLastReplies();
}
