import { createTokenSchema, type NewToken } from '@common/schemas/tokens';
import { createToken, fetchTokens, revokeToken } from '@web/data/api/tokens';
import { useLiveRead } from '@web/data/live/use-live-read';
import { RevocableRow } from '@web/features/auth/revocable-row';
import { SecretBox } from '@web/features/auth/secret-box';
import { LoadFailure } from '@web/shared/errors/load-failure';
import { OneLineForm } from '@web/shared/forms/one-line-form';
import { useForm } from '@web/shared/forms/use-form';
import { Card, CardHeader } from '@web/ui/card';
import { RelativeTime } from '@web/ui/relative-time';
import { useState, type ReactElement } from 'react';

export function TokensCard(): ReactElement {
  const { data: tokens, error, reload } = useLiveRead(fetchTokens);
  const [newest, setNewest] = useState<NewToken>();
  const form = useForm({
    schema: createTokenSchema,
    defaultValues: { name: '' },
    send: ({ name }) => createToken(name).then(setNewest).then(reload),
    failure: 'Failed to create the token',
    resetsOnSuccess: true,
  });

  async function revoke(id: number): Promise<void> {
    await revokeToken(id);
    if (newest?.id === id) setNewest(undefined);
    reload();
  }

  return (
    <Card as="section" aria-label="API Tokens">
      <CardHeader title="API Tokens" />
      <div className="grid gap-4 p-4 sm:p-5">
        <p className="text-sm text-muted">
          A token lets a script act as you, for example to open a thread when an alarm trips. Send
          it as <code className="font-mono text-ink">Authorization: Bearer</code>. The calls are in
          the{' '}
          <a href="/api/openapi.json" className="link">
            OpenAPI description
          </a>
          .
        </p>
        <OneLineForm
          form={form}
          {...form.field('name')}
          required
          label="Token name"
          action="Create Token"
        />
        {newest && (
          <SecretBox
            key={newest.id}
            label="Your new token"
            hint="Copy it now: it is not shown again."
            value={newest.token}
          />
        )}
      </div>
      {!tokens && Boolean(error) && (
        <LoadFailure title="Failed to load tokens" error={error} onRetry={reload} />
      )}
      {tokens?.length === 0 && (
        <p className="border-t px-4 py-3 text-sm text-muted sm:px-5">No tokens yet</p>
      )}
      <ul className="divide-y border-t empty:hidden">
        {tokens?.map(({ id, name, createdAt, lastUsedAt }) => (
          <RevocableRow key={id} kind="Token" name={name} revoke={() => revoke(id)}>
            Created <RelativeTime date={createdAt} /> · {lastUsedAt ? 'last used ' : 'never used'}
            {lastUsedAt && <RelativeTime date={lastUsedAt} />}
          </RevocableRow>
        ))}
      </ul>
    </Card>
  );
}
