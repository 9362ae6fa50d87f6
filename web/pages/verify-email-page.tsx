import { verifyEmail } from '@web/data/api/auth';
import { ConfirmLink } from '@web/features/auth/confirm-link';
import type { ReactElement } from 'react';

export function VerifyEmailPage(): ReactElement {
  return (
    <ConfirmLink
      before={{
        title: 'Confirm Your Address',
        description: 'Notifications are mailed only to confirmed addresses.',
      }}
      after={{
        title: 'Address Confirmed',
        description: 'You can choose what is mailed to you in your profile.',
      }}
      action="Confirm Address"
      failure="Failed to confirm the address"
      send={verifyEmail}
    />
  );
}
