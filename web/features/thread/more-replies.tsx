import { findReplyId } from '@web/data/api/comments';
import { useAction } from '@web/shared/errors/use-action';
import { postPath, replyAnchor } from '@web/shared/paths/post-path';
import { Button } from '@web/ui/button';
import { ChevronDown, ChevronsDown, ChevronsUp, ChevronUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { ReplyWindow } from './reply-window';

const MESSAGES = { failure: 'Failed to load replies' };
const BAR = 'flex flex-wrap justify-center gap-2 p-3';

/** Runs a change that adds replies above the element, and keeps the element where it was. */
async function holdingStill(element: Element | null, change: () => Promise<void>): Promise<void> {
  const before = element?.getBoundingClientRect().top ?? 0;
  await change();
  requestAnimationFrame(() => {
    if (element) window.scrollBy(0, element.getBoundingClientRect().top - before);
  });
}

interface EarlierRepliesProps {
  replyWindow: ReplyWindow;
  firstId: number | undefined;
}

export function EarlierReplies({ replyWindow, firstId = 0 }: EarlierRepliesProps): ReactElement {
  const earlier = useAction(
    () => holdingStill(document.getElementById(replyAnchor(firstId)), replyWindow.showEarlier),
    MESSAGES,
  );
  const first = useAction(() => replyWindow.reveal(1), MESSAGES);
  return (
    <div className={`${BAR} border-b`}>
      <Button size="sm" icon={ChevronUp} isBusy={earlier.isBusy} onClick={() => earlier.run()}>
        Show earlier replies
      </Button>
      <Button size="sm" variant="ghost" icon={ChevronsUp} onClick={() => first.run()}>
        First
      </Button>
    </div>
  );
}

interface LaterRepliesProps {
  replyWindow: ReplyWindow;
  postId: number;
}

export function LaterReplies({ replyWindow, postId }: LaterRepliesProps): ReactElement {
  const navigate = useNavigate();
  const later = useAction(replyWindow.showLater, MESSAGES);
  const newest = useAction(async () => {
    const id = await findReplyId(postId, { before: Number.MAX_SAFE_INTEGER });
    await navigate(postPath(postId, id));
  }, MESSAGES);
  return (
    <div className={`${BAR} border-t`}>
      <Button size="sm" icon={ChevronDown} isBusy={later.isBusy} onClick={() => later.run()}>
        Show later replies
      </Button>
      <Button size="sm" variant="ghost" icon={ChevronsDown} onClick={() => newest.run()}>
        Newest
      </Button>
    </div>
  );
}
