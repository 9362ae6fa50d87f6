import { Refusal } from './refusal';
import type { FormStatus } from './use-form';
import { Button } from '@web/ui/button';
import { Card, CardHeader } from '@web/ui/card';
import type { ReactElement, ReactNode } from 'react';

interface FormCardProps {
  title: string;
  /** Shown beside the title. */
  status?: ReactNode;
  form: FormStatus;
  action: string;
  /** A button before the one that submits. */
  otherAction?: ReactNode;
  children: ReactNode;
}

export function FormCard({
  title,
  status,
  form,
  action,
  otherAction,
  children,
}: FormCardProps): ReactElement {
  return (
    <Card as="section" aria-label={title}>
      <CardHeader title={title}>{status}</CardHeader>
      <form onSubmit={form.onSubmit} className="grid gap-4 p-4 sm:p-5">
        {children}
        <Refusal message={form.refusal} />
        <div className="flex flex-wrap justify-end gap-2">
          {otherAction}
          <Button type="submit" variant="primary" isBusy={form.isBusy}>
            {action}
          </Button>
        </div>
      </form>
    </Card>
  );
}
