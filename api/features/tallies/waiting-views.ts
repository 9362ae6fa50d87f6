import { createHmac } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { config } from '@api/config/config';
import { ViewModel } from '@api/db/models/view';
import { transaction, type Tx } from '@api/db/transaction';

const VIEWS_PER_BATCH = 200;
const MOST_WAITING = 50_000;

interface Counting<T> {
  /** The keys of the transaction that counts these views. */
  keysOf: (views: T[]) => string[];
  /** Gets only those that no server has counted yet. */
  count: (tx: Tx, views: T[]) => Promise<void>;
}

/** Reading writes nothing. Views wait here, and a job stores them in batches. */
export class WaitingViews<T> {
  private readonly waiting = new Map<string, T>();
  /** Saves asking the database about a view that this server has already seen. */
  private readonly seen = new LRUCache<string, true>({ max: MOST_WAITING });

  constructor(private readonly counting: Counting<T>) {}

  /** `occasion` says who saw what and when. Each counts once, for as long as a day. */
  note(occasion: string, view: T): void {
    // A keyed hash, so that the stored record does not tell who read what.
    const id = createHmac('sha256', config().sessionSecret).update(occasion).digest('base64url');
    if (this.seen.has(id) || this.waiting.size >= MOST_WAITING) return;
    this.seen.set(id, true);
    this.waiting.set(id, view);
  }

  async flush(stopping: AbortSignal): Promise<void> {
    const all = [...this.waiting];
    while (all.length > 0) {
      const batch = all.splice(0, VIEWS_PER_BATCH);
      const keys = this.counting.keysOf(batch.map(([, view]) => view));
      await transaction(keys, (tx) => this.store(tx, batch));
      for (const [id] of batch) this.waiting.delete(id);
      if (stopping.aborted) return;
    }
  }

  private async store(tx: Tx, batch: [id: string, view: T][]): Promise<void> {
    const ids = batch.map(([id]) => id);
    const stored = new Set(await ViewModel.distinct('_id', { _id: { $in: ids } }));
    const fresh = batch.filter(([id]) => !stored.has(id));
    if (fresh.length === 0) return;
    await ViewModel.insertMany(
      fresh.map(([_id]) => ({ _id, createdAt: new Date() })),
      { lean: true },
    );
    await this.counting.count(
      tx,
      fresh.map(([, view]) => view),
    );
  }
}
