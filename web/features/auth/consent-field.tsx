import { useSite } from '@web/data/site';
import { PageLink } from '@web/features/marketing/policy-links';
import type { FieldProps } from '@web/shared/forms/use-form';
import { CheckboxField } from '@web/ui/fields';
import type { ReactElement } from 'react';

export function ConsentField({ error, ...control }: FieldProps): ReactElement {
  const hasPrivacy = useSite().pages.includes('privacy');
  return (
    <div>
      <CheckboxField
        required
        aria-invalid={error ? true : undefined}
        label={
          <>
            I accept the <PageLink name="terms" />
            {hasPrivacy && (
              <>
                {' '}
                and have read the <PageLink name="privacy" /> page
              </>
            )}
          </>
        }
        {...control}
      />
      {error && (
        <p role="alert" className="mt-1.5 text-sm text-danger">
          {error}
        </p>
      )}
    </div>
  );
}
