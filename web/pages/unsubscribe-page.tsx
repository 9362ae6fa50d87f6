import { unsubscribe } from '@web/data/api/mail';
import { ConfirmLink } from '@web/features/auth/confirm-link';
import type { ReactElement } from 'react';

export function UnsubscribePage(): ReactElement {
  return (
    <ConfirmLink
      before={{
        title: 'Stop Notification Mail',
        description: 'Your notifications will still show under the bell in the forum.',
      }}
      after={{
        title: 'You Are Unsubscribed',
        description: 'You can turn mail on again in your profile.',
      }}
      action="Unsubscribe"
      failure="Failed to unsubscribe"
      send={unsubscribe}
    />
  );
}
