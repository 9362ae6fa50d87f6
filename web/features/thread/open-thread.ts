import { can } from '@common/abilities';
import { useForum } from '@web/data/forum-store';
import { useUser } from '@web/data/session';
import { createContext, useMemo, useState, type Context, type RefCallback } from 'react';
import { afterDialogs } from './after-dialogs';

export interface ReplyFormHandle {
  answer: (parentId: number) => void;
  quote: (html: string, username: string) => void;
  /** Adds blocks at the end. With a `parentId`, the reply then answers that one. */
  insert: (html: string, parentId: number | null) => void;
}

/** The way to the reply box from anywhere in the thread. */
export interface ReplyBox extends ReplyFormHandle {
  attach: RefCallback<ReplyFormHandle>;
}

interface OpenThread {
  postId: number;
  /** Null where the reader cannot reply. */
  replyBox: ReplyBox | null;
  /** Whether a guest could reply after signing in. */
  needsSignIn: boolean;
}

export const OpenThreadContext: Context<OpenThread | null> = createContext<OpenThread | null>(null);

/** The form comes with the replies, later than the post. The last call before then waits for it. */
function createReplyBox(): ReplyBox {
  let form: ReplyFormHandle | null = null;
  let waiting: ((ready: ReplyFormHandle) => void) | null = null;

  function withForm(call: (ready: ReplyFormHandle) => void): void {
    waiting = form ? null : call;
    if (form) call(form);
  }
  return {
    attach(attached) {
      form = attached;
      // Later, so that it follows the thread's own scroll to the reader's place.
      if (form && waiting) afterDialogs(() => waiting && withForm(waiting));
    },
    answer: (parentId) => withForm((ready) => ready.answer(parentId)),
    quote: (html, username) => withForm((ready) => ready.quote(html, username)),
    insert: (html, parentId) =>
      afterDialogs(() => withForm((ready) => ready.insert(html, parentId))),
  };
}

export function useOpenThread(postId: number): OpenThread {
  const [replyBox] = useState(createReplyBox);
  const user = useUser();
  const post = useForum(({ posts }) => posts[postId]);
  const takesReplies = post !== undefined && !post.isHeld && !post.isLocked && !post.isDuplicate;
  const mayReply = takesReplies && can(user, 'comment.create', post);
  const needsSignIn = takesReplies && !user;
  return useMemo(
    () => ({ postId, replyBox: mayReply ? replyBox : null, needsSignIn }),
    [postId, replyBox, mayReply, needsSignIn],
  );
}
