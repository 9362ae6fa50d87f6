import { figure } from '../report';
import { send } from '../wire';
import type { Scene } from './scene';

/** The heavy work that is measured. If it returns a string, that is shown as a note. */
export type Action = () => Promise<unknown>;

export interface Case {
  what: string;
  /** The larger input. The case also runs at a tenth of it. */
  size: number;
  unit: string;
  /** Sets the case up. It is not timed, and the server is restarted after it. */
  prepare: (scene: Scene, size: number) => Action | Promise<Action>;
}

export type Cases = Record<string, Case>;

/** Reads a path to its end as a browser asks for it, and notes the size. */
export function reading({ site }: Scene, path: string, cookie = ''): Action {
  return async () => {
    const headers = { cookie, 'accept-encoding': 'gzip, deflate, br' };
    const { status, bytes } = await send(site.url, { path, headers });
    if (status !== 200) throw new Error(`It got status ${status}`);
    return `${figure(bytes / 1000, 'kB')} sent`;
  };
}
