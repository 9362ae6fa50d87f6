import type { Post } from '@common/schemas/posts';
import { loadPost } from '@web/data/api/posts';
import { useForum } from '@web/data/forum-store';
import { KeptDraft } from '@web/features/drafts/kept-draft';
import { LoadFailure } from '@web/shared/errors/load-failure';
import { Dialog } from '@web/ui/dialog';
import { Loading } from '@web/ui/spinner';
import { useEffect, useState, type ComponentProps, type ReactElement } from 'react';
import { EditPostForm } from './edit-post-form';

type EditPostDialogProps = Omit<ComponentProps<typeof EditPostForm>, 'post'> & { postId: number };

/** Reads the whole post first: a card holds only its preview. Later changes must not reach the form. */
export function EditPostDialog({ postId, ...form }: EditPostDialogProps): ReactElement {
  const [post, setPost] = useState<Post>();
  const [error, setError] = useState<unknown>();
  const isDeleted = useForum(
    ({ posts, deletedPosts }) => postId in deletedPosts && !(postId in posts),
  );

  useEffect(() => {
    if (!error) loadPost(postId).then(setPost, setError);
  }, [postId, error]);

  if (post && isDeleted) {
    const description = 'This post has been deleted, so it can no longer be edited.';
    return (
      <Dialog title="Edit Post" description={description} size="lg" onClose={form.onClose}>
        <KeptDraft
          memberId={form.user.id}
          place={`edit-post:${postId}`}
          heading="Your unsaved edit"
        />
      </Dialog>
    );
  }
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
