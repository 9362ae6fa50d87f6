/** Who a piece of work is for. Everyone at a plant may share one IP address. */
export interface Asker {
  address: string;
  account: string;
}

interface Waiter {
  start: () => void;
  refuse: () => void;
}

interface Settings {
  lanes: number;
  mostWaiting: number;
  refusal: () => Error;
}

type Accounts = Map<string, Waiter[]>;

function countOf(accounts: Accounts): number {
  return [...accounts.values()].reduce((count, waiters) => count + waiters.length, 0);
}

function first<T>(map: Map<string, T>): [string, T] {
  const [entry] = map;
  if (!entry) throw new Error('Nobody is waiting');
  return entry;
}

/** The largest entry, or the last of them if several are equally large. */
function largest<T>(map: Map<string, T>, sizeOf: (value: T) => number): [string, T] {
  const most = Math.max(...[...map.values()].map(sizeOf));
  return [...map].findLast(([, value]) => sizeOf(value) === most) ?? first(map);
}

/**
 * IP addresses take turns, and so do the accounts within each. When the queue is full, the newest
 * work of whoever has the most waiting is refused, so that nobody can keep the others out.
 */
export class FairQueue {
  /** Addresses, and the accounts within each, are kept in the order in which they will be served. */
  private readonly addresses = new Map<string, Accounts>();
  private running = 0;
  private waiting = 0;

  constructor(private readonly settings: Settings) {}

  async run<T>(asker: Asker, work: () => Promise<T>): Promise<T> {
    if (this.running < this.settings.lanes) this.running++;
    else await this.wait(asker);
    try {
      return await work();
    } finally {
      const next = this.takeNext();
      if (next) next.start();
      else this.running--;
    }
  }

  private wait({ address, account }: Asker): Promise<void> {
    return new Promise((start, reject) => {
      const accounts = this.addresses.get(address) ?? new Map<string, Waiter[]>();
      const waiter = { start, refuse: () => reject(this.settings.refusal()) };
      accounts.set(account, [...(accounts.get(account) ?? []), waiter]);
      this.addresses.set(address, accounts);
      if (++this.waiting > this.settings.mostWaiting) this.takeFromGreediest()?.refuse();
    });
  }

  private takeNext(): Waiter | undefined {
    if (this.waiting === 0) return undefined;
    const [address, accounts] = first(this.addresses);
    const [account, waiters] = first(accounts);
    const waiter = waiters.shift();
    this.waiting--;
    // The account and its address both go to the back of their queues.
    accounts.delete(account);
    this.addresses.delete(address);
    if (waiters.length > 0) accounts.set(account, waiters);
    if (accounts.size > 0) this.addresses.set(address, accounts);
    return waiter;
  }

  private takeFromGreediest(): Waiter | undefined {
    const [address, accounts] = largest(this.addresses, countOf);
    const [account, waiters] = largest(accounts, ({ length }) => length);
    const waiter = waiters.pop();
    this.waiting--;
    if (waiters.length === 0) accounts.delete(account);
    if (accounts.size === 0) this.addresses.delete(address);
    return waiter;
  }
}
