import { hasStatus, Refusal } from '@web/data/api-error';
import { randomId } from '@web/data/random';
import { NEVER_SENT, type WritingDraft } from './writing';

interface Creation<Created> {
  create: (idempotencyKey: string) => Promise<Created>;
  /** Whether the record says what the draft says now. */
  isCurrent: (record: Created) => boolean;
  amend: (record: Created) => Promise<Created>;
}

/**
 * Creates the post or reply only once, however often its draft is sent. The draft keeps the
 * idempotency key of a send that got no answer. If that send did arrive, the server answers with
 * the record it made, which is then edited to match the draft.
 */
export async function createOnce<Created>(
  draft: WritingDraft,
  stopped: AbortSignal,
  creation: Creation<Created>,
): Promise<Created> {
  const { sendingKey: earlierKey, isChangedSinceSent } = draft.read();
  const sendingKey = earlierKey ?? randomId();
  draft.update({ sendingKey });

  let record: Created;
  try {
    record = await creation.create(sendingKey);
  } catch (error) {
    // The record from the earlier send has been deleted since, so its key cannot be used again.
    const isSpent = earlierKey !== undefined && hasStatus(error, 404);
    const isRefused = earlierKey === undefined && hasStatus(error, 400, 403, 404, 409, 413);
    if ((isSpent || isRefused) && draft.read().sendingKey === sendingKey) draft.update(NEVER_SENT);
    if (isSpent && !stopped.aborted) return createOnce(draft, stopped, creation);
    throw error;
  }

  if (!isChangedSinceSent || creation.isCurrent(record)) return record;
  if (stopped.aborted) {
    throw new Refusal('An earlier try had arrived, and is posted without your later changes.');
  }
  return creation.amend(record);
}
