import { create } from 'zustand';
import { onEvent } from './events';
import { socket } from './socket';

/**
 * Goes up whenever the viewer may have come to read more or less than before. What was read under
 * an earlier version, and is not in the forum store, must be read again before it is shown anew.
 */
export const useSightVersion = create(() => 0);

export function doubtSight(): void {
  useSightVersion.setState((version) => version + 1, true);
}

onEvent('access:changed', doubtSight);
// Nothing tells of what changed while the socket was down.
socket.once('connect', () => socket.on('connect', doubtSight));
