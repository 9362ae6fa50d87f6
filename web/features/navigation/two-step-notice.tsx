import { useUser } from '@web/data/session';
import type { ReactElement } from 'react';
import { Link, useMatch } from 'react-router-dom';

export const TWO_STEP_PAGE = '/profile/two-step';

/** Tells staff on every page why their rights are gone, and leads them to the cure. */
export function TwoStepNotice(): ReactElement | null {
  const isThere = useMatch(TWO_STEP_PAGE) !== null;
  if (!useUser()?.needsTwoStep) return null;
  return (
    <div role="status" className="border-b bg-warning-soft text-sm text-warning">
      <p className="page-width py-2">
        This forum requires two-step sign-in of its staff. Your rights are paused until you{' '}
        {isThere ? (
          'set it up'
        ) : (
          <Link to={TWO_STEP_PAGE} className="font-medium underline">
            set it up
          </Link>
        )}
        .
      </p>
    </div>
  );
}
