import { plural } from '@common/numbers';
import type { RecoveryCodes, TwoStepKey } from '@common/schemas/two-step';
import type { User } from '@common/schemas/users';
import { makeTwoStepKey, renewRecoveryCodes, turnOffTwoStep } from '@web/data/api/two-step';
import { useAction } from '@web/shared/errors/use-action';
import { Badge } from '@web/ui/badge';
import { Button } from '@web/ui/button';
import { ActionRow, Card, CardHeader } from '@web/ui/card';
import { useState, type ReactElement } from 'react';
import { ProofDialog } from './proof-dialog';

interface StatusCardProps {
  user: User;
  onOffer: (offer: TwoStepKey) => void;
  onCodes: (codes: RecoveryCodes) => void;
}

export function StatusCard({ user, onOffer, onCodes }: StatusCardProps): ReactElement {
  const { username, hasTwoStep, recoveryCodesLeft, role } = user;
  const [dialog, setDialog] = useState<'renew' | 'off'>();
  const close = (): void => setDialog(undefined);
  const start = useAction(() => makeTwoStepKey().then(onOffer), {
    failure: 'Failed to start the set-up',
  });
  const staffNote =
    role === 'member'
      ? ''
      : ' If the forum requires it of staff, your rights pause until it is on again.';

  return (
    <Card as="section" aria-label="Two-Step Sign-In">
      <CardHeader title="Two-Step Sign-In">
        <Badge tone={hasTwoStep ? 'success' : 'neutral'}>{hasTwoStep ? 'ON' : 'OFF'}</Badge>
      </CardHeader>
      {hasTwoStep ? (
        <div className="divide-y">
          <ActionRow text="Signing in needs your password and a code. To move to a new phone, turn it off and set it up again.">
            <Button onClick={() => setDialog('off')}>Turn Off</Button>
          </ActionRow>
          <ActionRow text={`You have ${plural(recoveryCodesLeft, 'recovery code')} left.`}>
            <Button onClick={() => setDialog('renew')}>New Recovery Codes</Button>
          </ActionRow>
        </div>
      ) : (
        <ActionRow text="Signing in then also needs a code from an authenticator app on your phone, so a stolen password is not enough.">
          <Button variant="primary" isBusy={start.isBusy} onClick={() => start.run()}>
            Set Up
          </Button>
        </ActionRow>
      )}
      {dialog === 'renew' && (
        <ProofDialog
          username={username}
          title="New Recovery Codes"
          description="The ones that you have now stop working."
          action="Make New Codes"
          success="Your old recovery codes no longer work"
          send={(proof) => renewRecoveryCodes(proof).then(onCodes)}
          onClose={close}
        />
      )}
      {dialog === 'off' && (
        <ProofDialog
          username={username}
          title="Turn Off Two-Step Sign-In"
          description={`Your password alone will sign you in.${staffNote}`}
          action="Turn Off"
          success="Two-step sign-in is off"
          send={turnOffTwoStep}
          onClose={close}
        />
      )}
    </Card>
  );
}
