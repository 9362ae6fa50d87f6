import { canModify } from '@common/permissions';
import type { Post } from '@common/schemas/posts';
import { deletePost } from '@web/data/api/posts';
import { useUser } from '@web/data/session';
import { IconButton } from '@web/ui/button';
import { lazyNamed } from '@web/ui/lazy-named';
import { Pencil, Trash2 } from 'lucide-react';
import { Suspense, useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';

const EditPostDialog = lazyNamed('EditPostDialog', () => import('./edit-post-dialog'));
const DeleteDialog = lazyNamed('DeleteDialog', () => import('./delete-dialog'));

interface PostControlsProps {
  post: Post;
  place: 'feed' | 'thread';
}

/** Edit and delete, for the author and for admins. */
export function PostControls({ post, place }: PostControlsProps): ReactElement | null {
  const user = useUser();
  const navigate = useNavigate();
  const [dialog, setDialog] = useState<'edit' | 'delete' | null>(null);
  if (!user || !canModify(user, post)) return null;

  const close = (): void => setDialog(null);
  async function remove(isPermanent: boolean): Promise<void> {
    await deletePost(post, isPermanent);
    if (place === 'thread') await navigate('/home', { replace: true });
  }

  return (
    <>
      <IconButton icon={Pencil} label="Edit post" size="sm" onClick={() => setDialog('edit')} />
      <IconButton icon={Trash2} label="Delete post" size="sm" onClick={() => setDialog('delete')} />
      <Suspense>
        {dialog === 'edit' && (
          <EditPostDialog postId={post.id} user={user} place={place} onClose={close} />
        )}
        {dialog === 'delete' && <DeleteDialog kind="post" remove={remove} onClose={close} />}
      </Suspense>
    </>
  );
}
