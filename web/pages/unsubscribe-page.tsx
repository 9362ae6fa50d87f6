import { DIGEST_TOKEN_PREFIX } from '@common/digest';
import { unsubscribe } from '@web/data/api/mail';
import { ConfirmLink } from '@web/features/auth/confirm-link';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';

const FROM_ALL = {
  title: 'Stop Notification Mail',
  description:
    'This also stops the digest, if you get one. Your notifications will still show under the bell in the forum.',
};

const FROM_DIGEST = {
  title: 'Stop the Digest',
  description: 'Your other mail from the forum stays as it is.',
};

export function UnsubscribePage(): ReactElement {
  const isOfDigest = useSearchParams()[0].get('token')?.startsWith(DIGEST_TOKEN_PREFIX);
  return (
    <ConfirmLink
      before={isOfDigest ? FROM_DIGEST : FROM_ALL}
      after={{
        title: 'You Are Unsubscribed',
        description: `You can turn ${isOfDigest ? 'the digest' : 'mail'} on again in your profile.`,
      }}
      action="Unsubscribe"
      failure="Failed to unsubscribe"
      send={unsubscribe}
    />
  );
}
