import { raiseFlag, type FlagKind } from '@web/data/api/moderation';
import { useAction } from '@web/shared/errors/use-action';
import { Button } from '@web/ui/button';
import { Dialog, DialogActions } from '@web/ui/dialog';
import { TextAreaField } from '@web/ui/fields';
import { useState, type ReactElement } from 'react';

const OTHER = 'Something else';
const REASONS = [
  'Spam or advertising',
  'A password, a key or a customer’s data',
  'Advice that could hurt people or plant',
  'Abuse or harassment',
  OTHER,
] as const;

/** Leaves room for the chosen reason within the server's 1,000 characters. */
const DETAILS_LENGTH = 900;

interface FlagDialogProps {
  kind: FlagKind;
  id: number;
  onClose: () => void;
}

export function FlagDialog({ kind, id, onClose }: FlagDialogProps): ReactElement {
  const [choice, setChoice] = useState<string>(REASONS[0]);
  const [details, setDetails] = useState('');
  const reason = [choice === OTHER ? '' : choice, details.trim()].filter(Boolean).join(': ');
  const send = useAction(() => raiseFlag(kind, id, reason).then(onClose), {
    success: 'Thank you. The admins have been told.',
    failure: 'Failed to send the flag',
  });

  return (
    <Dialog
      title={kind === 'post' ? 'Flag Post' : 'Flag Reply'}
      description="Only admins see flags. The author is not told who sent one."
      size="sm"
      onClose={onClose}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          send.run();
        }}
      >
        <fieldset className="mb-4">
          <legend className="mb-1.5 text-sm font-medium">What is wrong?</legend>
          {REASONS.map((option) => (
            <label key={option} className="flex items-center gap-2.5 py-1.5 text-sm">
              <input
                type="radio"
                name="reason"
                checked={option === choice}
                onChange={() => setChoice(option)}
                className="size-4 shrink-0 accent-accent"
              />
              {option}
            </label>
          ))}
        </fieldset>
        <TextAreaField
          label={choice === OTHER ? 'Details' : 'Details (optional)'}
          rows={3}
          maxLength={DETAILS_LENGTH}
          value={details}
          onChange={(event) => setDetails(event.target.value)}
        />
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={!reason} isBusy={send.isBusy}>
            Send Flag
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
