/** The same seed gives the same numbers on every machine. */
export class Random {
  constructor(private state: number) {}

  /** From 0 up to 1, by the mulberry32 algorithm. */
  next(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  /** Both ends included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** A rank from 0 up to `count` by Zipf's law: the first few very often, most others rarely. */
  rank(count: number): number {
    const flatTop = 3;
    return Math.floor(flatTop * ((count + flatTop) / flatTop) ** this.next()) - flatTop;
  }

  pick<T>(items: readonly T[]): T {
    return itemAt(items, this.between(0, items.length - 1));
  }

  pickByRank<T>(items: readonly T[]): T {
    return itemAt(items, this.rank(items.length));
  }
}

function itemAt<T>(items: readonly T[], at: number): T {
  const item = items[at];
  if (item === undefined) throw new RangeError('There is nothing to pick from');
  return item;
}
