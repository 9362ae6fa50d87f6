import type { Post } from '@common/schemas/posts';
import { loadPost } from '@web/data/api/posts';
import { LoadFailure } from '@web/features/errors/load-failure';
import { Dialog } from '@web/ui/dialog';
import { Loading } from '@web/ui/spinner';
import { useEffect, useState, type ComponentProps, type ReactElement } from 'react';
import { EditPostForm } from './edit-post-form';

type EditPostDialogProps = Omit<ComponentProps<typeof EditPostForm>, 'post'> & { postId: number };

/** Reads the whole post first: a card holds only its preview. Later changes must not reach the form. */
export function EditPostDialog({ postId, ...form }: EditPostDialogProps): ReactElement {
  const [post, setPost] = useState<Post>();
  const [error, setError] = useState<unknown>();

  useEffect(() => {
    if (!error) loadPost(postId).then(setPost, setError);
  }, [postId, error]);

  if (post) return <EditPostForm post={post} {...form} />;
  return (
    <Dialog title="Edit Post" size="lg" onClose={form.onClose}>
      {error ? (
        <LoadFailure title="Failed to load post" error={error} onRetry={() => setError(null)} />
      ) : (
        <Loading label="Loading post..." />
      )}
    </Dialog>
  );
}
