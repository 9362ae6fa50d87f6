import { useUser } from '@web/data/session';
import { useSite } from '@web/data/site';
import { GuestLimit } from '@web/features/guests/guest-limit';
import { mayGuestOpen } from '@web/features/guests/guest-views';
import { PostNotFound } from '@web/features/thread/post-not-found';
import { Thread } from '@web/features/thread/thread';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';

export function ThreadPage(): ReactElement {
  const { id = '' } = useParams();
  const user = useUser();
  const { guestPostLimit } = useSite();
  const postId = Number(id);

  if (!/^[1-9]\d{0,14}$/.test(id)) return <PostNotFound />;
  if (!user && !mayGuestOpen(postId, guestPostLimit)) {
    return <GuestLimit postId={postId} limit={guestPostLimit} ifMissing={<PostNotFound />} />;
  }
  return <Thread key={`${postId} ${user?.id ?? 'guest'}`} postId={postId} />;
}
