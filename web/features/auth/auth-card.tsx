import { Refusal } from '@web/shared/forms/refusal';
import type { FormStatus } from '@web/shared/forms/use-form';
import { Button } from '@web/ui/button';
import { Card } from '@web/ui/card';
import { usePageTitle } from '@web/ui/page-title';
import type { ReactElement, ReactNode } from 'react';

interface AuthCardProps {
  title: string;
  description?: ReactNode;
  /** A link to another page, shown under the card. */
  footer?: ReactNode;
  children?: ReactNode;
}

/** The layout of a page with one small task, such as signing in: a single centred card. */
export function AuthCard({ title, description, footer, children }: AuthCardProps): ReactElement {
  usePageTitle(title);
  return (
    <div className="mx-auto w-full max-w-md px-4 py-8 sm:py-16">
      <Card className="p-5 shadow-xs sm:p-8">
        <div aria-live="polite">
          <h1 className="text-xl font-semibold tracking-tight wrap-anywhere">{title}</h1>
          {description && <p className="mt-1.5 text-sm wrap-anywhere text-muted">{description}</p>}
        </div>
        <div className="mt-6 grid gap-5 empty:hidden">{children}</div>
      </Card>
      {footer && <p className="mt-5 text-center text-sm text-muted">{footer}</p>}
    </div>
  );
}

interface AuthFormProps {
  form: FormStatus;
  action: string;
  children?: ReactNode;
}

export function AuthForm({ form, action, children }: AuthFormProps): ReactElement {
  return (
    <form onSubmit={form.onSubmit} className="grid gap-4">
      {children}
      <Refusal message={form.refusal} />
      <Button type="submit" variant="primary" size="lg" isBusy={form.isBusy} className="mt-1">
        {action}
      </Button>
    </form>
  );
}
