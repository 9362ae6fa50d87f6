import { useSite } from '@web/data/site';
import { CopyButton } from '@web/features/auth/copy-button';
import { Warning } from '@web/shared/forms/warning';
import { Button, LinkButton } from '@web/ui/button';
import { Card, CardHeader } from '@web/ui/card';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';

interface RecoveryCodesCardProps {
  username: string;
  codes: string[];
  onDone: () => void;
}

export function RecoveryCodesCard({
  username,
  codes,
  onDone,
}: RecoveryCodesCardProps): ReactElement {
  const text = `Recovery codes for @${username} on ${useSite().name}\n\n${codes.join('\n')}\n`;
  return (
    <Card as="section" aria-label="Recovery Codes">
      <CardHeader title="Recovery Codes" />
      <div className="grid gap-4 p-4 text-sm sm:p-5">
        <Warning>Save these now: they are not shown again.</Warning>
        <p className="text-muted">
          If you lose your authenticator app, each of them signs you in once, together with your
          password. Keep them apart from your phone.
        </p>
        <ul className="grid gap-2 rounded-md bg-sunken p-4 text-center font-mono sm:grid-cols-2">
          {codes.map((code) => (
            <li key={code}>{code}</li>
          ))}
        </ul>
        <div className="flex flex-wrap gap-2">
          <CopyButton autoFocus text={text}>
            Copy
          </CopyButton>
          <LinkButton
            reloadDocument
            download="recovery-codes.txt"
            to={`data:text/plain;charset=utf-8,${encodeURIComponent(text)}`}
            icon={Download}
          >
            Download
          </LinkButton>
          <Button variant="primary" ignoresSecondClick onClick={onDone} className="ml-auto">
            I Have Saved Them
          </Button>
        </div>
      </div>
    </Card>
  );
}
