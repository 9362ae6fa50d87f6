import { readStored, writeStored } from '@web/data/storage';
import { announceDraft, parseDraft, watchDrafts } from './stored-drafts';

export interface ChangeElsewhere<Fields> {
  before: Fields;
  after: Fields;
  /** It was sent or discarded. */
  isGone: boolean;
}

/** One form's view of a stored draft. It goes on working in memory if storage is off or full. */
export class Draft<Fields extends object> {
  private fields: Fields;
  /** What storage held when this form last read or wrote it. */
  private seen: string | null = null;
  private onChangeElsewhere?: (change: ChangeElsewhere<Fields>) => void;

  constructor(
    private readonly key: string,
    private readonly empty: Fields,
  ) {
    this.fields = empty;
  }

  /** The fields at this moment, with whatever another form has stored. */
  read(): Fields {
    const stored = readStored(this.key);
    if (stored !== this.seen) {
      const before = this.fields;
      this.seen = stored;
      this.fields = { ...this.empty, ...parseDraft(stored) };
      this.onChangeElsewhere?.({ before, after: this.fields, isGone: stored === null });
    }
    return this.fields;
  }

  /** Merges the change and stores it at once, so that a crash loses nothing. */
  update(change: Partial<Fields>): void {
    this.store({ ...this.fields, ...change });
  }

  clear(): void {
    this.store(this.empty);
  }

  /** Returns the function that stops following. */
  follow(
    onFields: (fields: Fields) => void,
    onChangeElsewhere: (change: ChangeElsewhere<Fields>) => void,
  ): () => void {
    this.onChangeElsewhere = onChangeElsewhere;
    onFields(this.read());
    const stopWatching = watchDrafts(this.key, () => onFields(this.read()));
    return () => {
      this.onChangeElsewhere = undefined;
      stopWatching();
    };
  }

  private store(fields: Fields): void {
    const json = JSON.stringify(fields);
    writeStored(this.key, json === JSON.stringify(this.empty) ? null : json);
    this.fields = fields;
    this.seen = readStored(this.key);
    announceDraft(this.key);
  }
}
