import { io, type Socket } from 'socket.io-client';
import { waitUntil } from '@api/system/wait-until';

const CONNECT_AT_ONCE = 250;

/** Many sockets in one room, which rejoin by themselves when they are cut off. */
export class Crowd {
  private readonly sockets: Socket[] = [];
  private readonly joined = new Set<Socket>();
  private arrivals: number[] = [];

  /** `afterJoin` is what a page does once it is in its room. */
  constructor(
    private readonly url: string,
    private readonly room: string,
    private readonly afterJoin: (cookie: string) => Promise<unknown> = () => Promise.resolve(),
  ) {}

  async connect(cookies: string[]): Promise<void> {
    for (const [index, cookie] of cookies.entries()) {
      this.sockets.push(this.open(cookie));
      if (index % CONNECT_AT_ONCE === CONNECT_AT_ONCE - 1) await this.allJoined();
    }
    await this.allJoined();
  }

  allJoined(): Promise<void> {
    return waitUntil('every socket to join', () => this.joined.size === this.sockets.length);
  }

  /** How long each socket took to get the reply that `send` causes. Fails if one gets none. */
  async delaysOf(send: () => Promise<unknown>): Promise<number[]> {
    this.arrivals = [];
    const start = performance.now();
    await send();
    await waitUntil(
      'every socket to get the reply',
      () => this.arrivals.length === this.sockets.length,
    );
    return this.arrivals.map((arrival) => arrival - start);
  }

  close(): void {
    for (const socket of this.sockets) socket.close();
  }

  private open(cookie: string): Socket {
    const socket = io(this.url, {
      transports: ['websocket'],
      forceNew: true,
      extraHeaders: { cookie },
    });
    const join = async (): Promise<void> => {
      await socket.emitWithAck('subscribe', this.room);
      await this.afterJoin(cookie);
      this.joined.add(socket);
    };
    // A socket that fails to join stays out of `joined`, and `allJoined` fails for it.
    socket.on('connect', () => void join().catch(() => undefined));
    socket.on('disconnect', () => this.joined.delete(socket));
    socket.on('comment:created', () => this.arrivals.push(performance.now()));
    return socket;
  }
}
