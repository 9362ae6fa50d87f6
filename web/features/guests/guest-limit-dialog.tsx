import { signInUrl } from '@web/data/session';
import { LinkButton } from '@web/ui/button';
import { Dialog, DialogActions } from '@web/ui/dialog';
import { plural } from '@web/ui/format';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';

export function GuestLimitDialog({ limit }: { limit: number }): ReactElement {
  const navigate = useNavigate();
  return (
    <Dialog
      title="Create an Account to Continue"
      description={`You have read the ${plural(limit, 'post')} open to guests. Members read everything, ask their own questions and hear when someone answers.`}
      size="sm"
      onClose={() => void navigate('/home', { replace: true })}
    >
      <DialogActions>
        <LinkButton to="/home" replace>
          Back to Forum
        </LinkButton>
        <LinkButton data-autofocus variant="primary" to={signInUrl()} reloadDocument>
          Sign In / Create Account
        </LinkButton>
      </DialogActions>
    </Dialog>
  );
}
