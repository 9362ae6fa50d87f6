import { useForum } from '@web/data/forum-store';
import { Button } from '@web/ui/button';
import { plural } from '@web/ui/format';
import { ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { returnToPosts } from './posts-area';

interface NewPostsButtonProps {
  ids: number[];
  onClick: () => void;
}

/** Floats over the list, so that not even this button pushes it down. */
export function NewPostsButton({ ids, onClick }: NewPostsButtonProps): ReactElement {
  const count = useForum(({ posts }) => ids.filter((id) => id in posts).length);
  return (
    <div role="status" className="sticky top-20 z-20 flex h-0 justify-center">
      {count > 0 && (
        <Button
          variant="primary"
          size="sm"
          icon={ArrowUp}
          className="-translate-y-2 rounded-full! px-4! shadow-md"
          onClick={() => {
            onClick();
            returnToPosts();
          }}
        >
          {plural(count, 'new post')}
        </Button>
      )}
    </div>
  );
}
