import { isPostDeleted, isPostGone } from '@common/live/state';
import type { Post } from '@common/schemas/posts';
import { loadPost } from '@web/data/api/posts';
import { useForum } from '@web/data/forum-store';
import { useLiveRead } from '@web/data/live/use-live-read';
import { KeptDraft } from '@web/features/drafts/kept-draft';
import { Awaited } from '@web/shared/errors/load-failure';
import { Dialog } from '@web/ui/dialog';
import { Loading } from '@web/ui/spinner';
import { useCallback, useState, type ComponentProps, type ReactElement } from 'react';
import { EditPostForm } from './edit-post-form';

type EditPostDialogProps = Omit<ComponentProps<typeof EditPostForm>, 'post'> & { postId: number };

/** Reads the whole post first: a card holds only its preview. Later changes must not reach the form. */
export function EditPostDialog({ postId, ...form }: EditPostDialogProps): ReactElement {
  const [post, setPost] = useState<Post>();
  const read = useCallback(async () => {
    const latest = await loadPost(postId);
    setPost((first) => first ?? latest);
  }, [postId]);
  // It is followed, to learn of access that was lost or given back while the form was open.
  const { error, reload } = useLiveRead(read);
  const isGone = useForum((state) => isPostGone(state, postId));
  const isDeleted = useForum((state) => isPostDeleted(state, postId));
  const isStored = useForum(({ posts }) => postId in posts);

  if (post && isGone) {
    const description = isDeleted
      ? 'This post has been deleted, so it can no longer be edited.'
      : 'This post is no longer available, so it cannot be edited.';
    return (
      <Dialog title="Edit Post" description={description} size="lg" onClose={form.onClose}>
        <KeptDraft
          memberId={form.user.id}
          place={`edit-post:${postId}`}
          heading="Your unsaved edit"
          hides={isDeleted ? undefined : 'all'}
        />
      </Dialog>
    );
  }
  if (post && isStored) return <EditPostForm post={post} {...form} />;
  return (
    <Dialog title="Edit Post" size="lg" onClose={form.onClose}>
      <Awaited failure="Failed to load post" error={error} onRetry={reload}>
        <Loading label="Loading post..." />
      </Awaited>
    </Dialog>
  );
}
