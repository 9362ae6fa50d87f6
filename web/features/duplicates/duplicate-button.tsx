import { can } from '@common/abilities';
import type { Post } from '@common/schemas/posts';
import { useUser } from '@web/data/session';
import { IconButton } from '@web/ui/button';
import { lazyDialog } from '@web/ui/lazy-named';
import { Merge } from 'lucide-react';
import { useState, type ReactElement } from 'react';

const DuplicateDialog = lazyDialog('DuplicateDialog', () => import('./duplicate-dialog'));

export function DuplicateButton({ post }: { post: Post }): ReactElement | null {
  const user = useUser();
  const [isOpen, setIsOpen] = useState(false);
  if (!can(user, 'post.close', post)) return null;
  return (
    <>
      <IconButton
        size="sm"
        icon={Merge}
        label={post.isDuplicate ? 'Change the original' : 'Close as duplicate'}
        onClick={() => setIsOpen(true)}
      />
      {isOpen && <DuplicateDialog post={post} onClose={() => setIsOpen(false)} />}
    </>
  );
}
