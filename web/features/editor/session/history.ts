import type { Block } from '../blocks/block';
import type { Caret } from './block-list';

const MOST_STEPS = 200;
/** Changes this close together are undone as one. */
const PAUSE_MS = 1_000;

interface Step {
  /** The blocks as JSON, which is small and quick to compare. */
  json: string;
  caret: Caret;
}

export interface Snapshot {
  blocks: Block[];
  caret: Caret;
}

/** Undo and redo by whole snapshots. The browser's own history knows nothing of blocks. */
export class History {
  private past: Step[] = [];
  private future: Step[] = [];
  private present: Step;
  private changedAt = -Infinity;

  constructor({ blocks, caret }: Snapshot) {
    this.present = { json: JSON.stringify(blocks), caret };
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Says whether anything had changed. */
  record({ blocks, caret }: Snapshot, now = performance.now()): boolean {
    const json = JSON.stringify(blocks);
    if (json === this.present.json) return false;
    if (now - this.changedAt > PAUSE_MS) {
      this.past = [...this.past.slice(1 - MOST_STEPS), this.present];
    }
    this.present = { json, caret };
    this.future = [];
    this.changedAt = now;
    return true;
  }

  /** Makes the next change a step of its own, which undoing takes back to this caret. */
  endStep(caret: Caret): void {
    this.present.caret = caret;
    this.changedAt = -Infinity;
  }

  /** Takes the blocks as they were really drawn for the present, without making that a step. */
  settle(blocks: Block[]): void {
    this.present.json = JSON.stringify(blocks);
  }

  /** Rewrites every step, so that undoing never brings back an address that has gone. */
  rewrite(change: (blocks: Block[]) => Block[]): void {
    for (const step of [...this.past, this.present, ...this.future]) {
      step.json = JSON.stringify(change(JSON.parse(step.json) as Block[]));
    }
  }

  undo(): Snapshot | null {
    return this.move(this.past, this.future);
  }

  redo(): Snapshot | null {
    return this.move(this.future, this.past);
  }

  private move(from: Step[], to: Step[]): Snapshot | null {
    const step = from.pop();
    if (!step) return null;
    to.push(this.present);
    this.present = step;
    this.changedAt = -Infinity;
    return { blocks: JSON.parse(step.json) as Block[], caret: step.caret };
  }
}
