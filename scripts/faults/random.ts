import { createHash } from 'node:crypto';

/** Random choices, seeded by a name. Each actor has its own, so timing cannot reorder them. */
export class Random {
  private draws = 0;

  constructor(private readonly name: string) {}

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    const digest = createHash('sha256').update(`${this.name} ${this.draws++}`).digest();
    return digest.readUInt32BE() % limit;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }

  shuffle<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }
}
