import { can } from '@common/abilities';
import type { Post } from '@common/schemas/posts';
import { deletePost } from '@web/data/api/posts';
import { useUser } from '@web/data/session';
import { ResumeEditButton } from '@web/features/drafts/resume-edit-button';
import { IconButton } from '@web/ui/button';
import { lazyDialog } from '@web/ui/lazy-named';
import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { openEditPost } from './edit-post';

const DeleteDialog = lazyDialog('DeleteDialog', () => import('./delete-dialog'));

interface PostControlsProps {
  post: Post;
  place: 'feed' | 'thread';
}

/** Edit and delete, for those who may. */
export function PostControls({ post, place }: PostControlsProps): ReactElement | null {
  const user = useUser();
  const navigate = useNavigate();
  const [isDeleting, setIsDeleting] = useState(false);
  if (!user) return null;

  const edit = (): void => openEditPost({ postId: post.id, memberId: user.id, place });
  async function remove(isPermanent: boolean): Promise<void> {
    await deletePost(post, isPermanent);
    if (place === 'thread') await navigate('/home', { replace: true });
  }

  return (
    <>
      {can(user, 'post.edit', post) && (
        <>
          <ResumeEditButton memberId={user.id} place={`edit-post:${post.id}`} onClick={edit} />
          <IconButton icon={Pencil} label="Edit post" size="sm" onClick={edit} />
        </>
      )}
      {can(user, 'post.delete', post) && (
        <IconButton
          icon={Trash2}
          label="Delete post"
          size="sm"
          onClick={() => setIsDeleting(true)}
        />
      )}
      {isDeleting && (
        <DeleteDialog kind="post" remove={remove} onClose={() => setIsDeleting(false)} />
      )}
    </>
  );
}
