import type { RecoveryCodes, TwoStepKey } from '@common/schemas/two-step';
import type { User } from '@common/schemas/users';
import { useState, type ReactElement } from 'react';
import { RecoveryCodesCard } from './recovery-codes-card';
import { SetUpCard } from './set-up-card';
import { StatusCard } from './status-card';

export function TwoStepTab({ user }: { user: User }): ReactElement {
  /** The secret that is on screen, if any. It is kept nowhere else. */
  const [shown, show] = useState<TwoStepKey | RecoveryCodes>();
  const hide = (): void => show(undefined);
  const { username } = user;

  if (!shown) return <StatusCard user={user} onOffer={show} onCodes={show} />;
  return 'key' in shown ? (
    <SetUpCard username={username} offer={shown} onDone={show} onCancel={hide} />
  ) : (
    <RecoveryCodesCard username={username} codes={shown.recoveryCodes} onDone={hide} />
  );
}
