import { threadIdIn } from '@common/html/thread-links';
import { LIMITS } from '@common/limits';
import type { Post } from '@common/schemas/posts';
import { duplicateSchema, type Heading } from '@common/schemas/thread-links';
import { messageOf } from '@web/data/api-error';
import { closeAsDuplicate, loadPosts } from '@web/data/api/posts';
import { fetchRelatedPosts } from '@web/data/api/search';
import { fetchHeadings } from '@web/data/api/thread-links';
import { HeadingLine } from '@web/features/links/heading-line';
import { Refusal } from '@web/shared/forms/refusal';
import { SubmitActions } from '@web/shared/forms/submit-actions';
import { useForm } from '@web/shared/forms/use-form';
import { useTypeahead } from '@web/shared/typeahead/use-typeahead';
import { Dialog } from '@web/ui/dialog';
import { TextField } from '@web/ui/fields';
import { Loading } from '@web/ui/spinner';
import { useCallback, useState, type ReactElement } from 'react';

const MOST_OFFERED = 5;

interface Offer {
  threads: Heading[];
  /** What to say if there are none. */
  otherwise: string;
}

async function findOffer(postId: number, text: string): Promise<Offer> {
  const linkedId = threadIdIn(text, location.origin);
  if (linkedId === postId) return { threads: [], otherwise: 'That is the link to this thread.' };
  if (linkedId !== null)
    return { threads: await fetchHeadings([linkedId]), otherwise: 'That link leads to no thread.' };
  if (!text)
    return { threads: await fetchRelatedPosts(postId), otherwise: 'Search for the original.' };
  const { items } = await loadPosts({ search: text, limit: MOST_OFFERED + 1 });
  const threads = items.filter(({ id }) => id !== postId).slice(0, MOST_OFFERED);
  return { threads, otherwise: 'No other thread matches.' };
}

interface DuplicateDialogProps {
  post: Post;
  onClose: () => void;
}

export function DuplicateDialog({ post, onClose }: DuplicateDialogProps): ReactElement {
  const [text, setText] = useState('');
  const [pickedId, setPickedId] = useState<number | null>(null);
  const read = useCallback(
    (typed: string) =>
      findOffer(post.id, typed).catch((error: unknown): Offer => ({
        threads: [],
        otherwise: messageOf(error, 'The search failed.'),
      })),
    [post.id],
  );
  const offer = useTypeahead(text.trim(), read);
  const wantedId = threadIdIn(text.trim(), location.origin) ?? pickedId;
  const chosen = offer?.threads.find(({ id }) => id === wantedId);
  const form = useForm({
    schema: duplicateSchema,
    toInput: () => ({ ofId: chosen?.id ?? 0 }),
    send: (input) => closeAsDuplicate(post.id, input).then(onClose),
    success: 'Closed as a duplicate',
    failure: 'Failed to close the thread',
  });

  return (
    <Dialog
      title="Close as Duplicate"
      description="This thread will take no more replies, and will lead readers to the original. You can reopen it."
      onClose={onClose}
    >
      <form onSubmit={form.onSubmit} onChange={form.clearErrors} className="space-y-3">
        <TextField
          data-autofocus
          type="search"
          label="Search, or paste a link"
          autoComplete="off"
          maxLength={LIMITS.searchLength}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {/* Its height stays, so that the dialog does not jump as the answers change. */}
        <fieldset className="h-60 min-w-0 divide-y overflow-y-auto rounded-md border px-3">
          <legend className="sr-only">The original thread</legend>
          {!offer && <Loading label="Searching..." />}
          {offer?.threads.length === 0 && (
            <p role="status" className="py-8 text-center text-sm text-muted">
              {offer.otherwise}
            </p>
          )}
          {offer?.threads.map((thread) => (
            <label key={thread.id} className="group flex cursor-pointer items-center gap-3 py-3">
              <input
                type="radio"
                name="original"
                checked={thread === chosen}
                onChange={() => setPickedId(thread.id)}
                className="size-4 shrink-0 accent-accent"
              />
              <HeadingLine thread={thread} />
            </label>
          ))}
        </fieldset>
        <Refusal message={form.refusal} />
        <SubmitActions form={form} onCancel={onClose} disabled={!chosen}>
          Close as Duplicate
        </SubmitActions>
      </form>
    </Dialog>
  );
}
