import { plural } from '@common/numbers';
import { hasStatus } from '@web/data/api-error';
import { probePost } from '@web/data/api/posts';
import { useLiveRead } from '@web/data/live/use-live-read';
import { signInUrl } from '@web/data/session';
import { LinkButton } from '@web/ui/button';
import { Dialog, DialogActions } from '@web/ui/dialog';
import { Loading } from '@web/ui/spinner';
import { useCallback, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';

/** In a tab of its own, a post has no history, but may have been opened from a list. */
function listThatLinkedHere(): string {
  const path = document.referrer.replace(location.origin, '');
  return /^\/(home|tags)\b/.test(path) ? path : '/home';
}

function useWayBack(): () => void {
  const navigate = useNavigate();
  return () => {
    // The router numbers the entries that it has made in this tab.
    const cameFromForum = Boolean((history.state as { idx?: number } | null)?.idx);
    void (cameFromForum ? navigate(-1) : navigate(listThatLinkedHere(), { replace: true }));
  };
}

interface GuestLimitProps {
  postId: number;
  limit: number;
  /** Shown instead if there is no such post: signing up would not help. */
  ifMissing: ReactElement;
}

/** Shown in place of a post to a guest who has reached the limit of posts to read. */
export function GuestLimit({ postId, limit, ifMissing }: GuestLimitProps): ReactElement {
  const goBack = useWayBack();
  const { error, isLoading } = useLiveRead(useCallback(() => probePost(postId), [postId]));
  if (isLoading) {
    return (
      <div className="py-16">
        <Loading label="Loading post..." />
      </div>
    );
  }
  if (hasStatus(error, 404)) return ifMissing;
  return (
    <Dialog
      title="Create an Account to Continue"
      description={`You have read the ${plural(limit, 'post')} open to guests. Members read everything, ask their own questions and hear when someone answers.`}
      size="sm"
      onClose={goBack}
    >
      <DialogActions>
        <LinkButton
          to="/home"
          onClick={(event) => {
            event.preventDefault();
            goBack();
          }}
        >
          Back to Forum
        </LinkButton>
        <LinkButton data-autofocus variant="primary" to={signInUrl()} reloadDocument>
          Sign In / Create Account
        </LinkButton>
      </DialogActions>
    </Dialog>
  );
}
